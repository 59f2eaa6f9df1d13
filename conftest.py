"""Applies to the tests and to the examples in docstrings alike."""

import pytest


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests start from an empty cache, and leave the user's alone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TEPBOOK_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("MPLBACKEND", "agg")
        yield
