"""PyTorch modules and the training loop behind the deep estimators, loaded on first use."""

from tepbook.extras import needs_extra

with needs_extra("torch"):
    import torch  # noqa: F401
