"""Per paper: a package with its claims and open choices, its trials, and what they show."""

lazy from tepbook.papers.catalogue import splits as splits
lazy from tepbook.papers.contest import Contest as Contest
lazy from tepbook.papers.protocol import tabulate as tabulate

__all__ = [name for name in dir() if not name.startswith("_")]
