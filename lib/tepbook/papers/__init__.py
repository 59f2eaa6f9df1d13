"""Per paper: its reported numbers (a TOML file) and its protocol (a module of that name)."""

import lazy_loader

# The names are listed in __init__.pyi and load on first use.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
