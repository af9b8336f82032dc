import shutil

import pytest

from tests.support.phone_app import Host
from trainer.app.phone.packs import Pack
from trainer.web.phone import building


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    building.build(folder := tmp_path_factory.mktemp("built"), Pack({}))
    return folder


@pytest.fixture
def host(built, tmp_path):
    """With the app under a sub-path."""
    shutil.copytree(built, tmp_path / "www" / "dealers" / "trainer")
    started = Host(tmp_path / "www")
    started.app_url, started.app_folder = f"{started.url}/dealers/trainer/", tmp_path / "www" / "dealers" / "trainer"
    yield started
    started.stop()
