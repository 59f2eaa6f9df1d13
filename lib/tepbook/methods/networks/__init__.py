"""PyTorch modules and the training loop behind the deep estimators, loaded on first use."""

from tepbook.support.errors import TepbookError

try:
    import torch  # noqa: F401
except ImportError as error:
    raise TepbookError(
        'the deep methods need the torch extra; in a clone of tepbook, run: pip install ".[torch]"'
    ) from error
