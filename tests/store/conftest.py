import shutil

import pytest

from tests.helpers import open_profile, play_rounds
from tests.store.spoiling import make_long_save


@pytest.fixture
def saved(tmp_path):
    """A folder with twenty rounds in it; an odd name, since it goes into a URI."""
    folder = tmp_path / "my #1 100% säve"
    profile = open_profile(folder)
    play_rounds(profile, "classic", 20)
    profile.database.close()
    return folder


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    """A folder with 2,000 rounds in it, to be copied and never changed."""
    return make_long_save(tmp_path_factory.mktemp("original"))


@pytest.fixture
def long_save(original, tmp_path):
    return shutil.copytree(original, tmp_path / "long")
