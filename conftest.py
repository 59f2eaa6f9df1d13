"""Applies to the tests and to the examples in docstrings alike."""

import os

import pytest

IS_WORKER = "PYTEST_XDIST_WORKER" in os.environ
if IS_WORKER:  # the workers fill the cores already
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests go to one worker, and so do all those that need the smoke build."""
    for item in items:
        needs_book = {"smoke_book", "site"} & set(getattr(item, "fixturenames", []))
        item.add_marker(pytest.mark.xdist_group("book" if needs_book else item.path.stem))


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests start from an empty cache, which the workers share, and leave the user's alone."""
    own = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TEPBOOK_CACHE", str((own.parent if IS_WORKER else own) / "cache"))
        patch.setenv("MPLBACKEND", "agg")
        yield
