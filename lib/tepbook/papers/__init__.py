"""Per paper: its reported numbers (a TOML file) and its protocol (a module of that name)."""

lazy from tepbook.papers.catalogue import splits as splits
lazy from tepbook.papers.contest import Contest as Contest

__all__ = [name for name in dir() if not name.startswith("_")]
