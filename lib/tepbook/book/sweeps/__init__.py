"""Running one notebook over a grid of parameters."""
