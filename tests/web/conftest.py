import hashlib
from contextlib import closing

import pytest

from tests.support.website import Website

_SCRYPT = hashlib.scrypt


def _cheap_scrypt(password, **options):
    return _SCRYPT(password, **options | {"n": 2})


@pytest.fixture
def website(store, data, monkeypatch, request):
    """Unless the test is marked `real_scrypt`, its hashes are cheap, and no other process can check them."""
    if not request.node.get_closest_marker("real_scrypt"):
        monkeypatch.setattr(hashlib, "scrypt", _cheap_scrypt)
    with closing(Website(data)) as made:
        yield made
