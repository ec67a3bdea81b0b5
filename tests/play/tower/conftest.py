import pytest

from tests import helpers


@pytest.fixture
def open_profile(tmp_path):
    """Each call quits the game and opens it again."""
    opened = []

    def again():
        if opened:
            opened.pop().close()
        opened.append(helpers.open_profile(tmp_path))
        assert opened[0].database.notices.waiting == []
        return opened[0]

    yield again
    for profile in opened:
        profile.close()
