from contextlib import closing

import pytest

from tests.support.website import Website


@pytest.fixture
def website(store, data):
    with closing(Website(data)) as made:
        yield made
