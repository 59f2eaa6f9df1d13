"""Published data sets, as runs."""

lazy from tepbook.datasets.classic.files import load_classic as load_classic
lazy from tepbook.datasets.classic.published import compare_with_published as compare_with_published
lazy from tepbook.datasets.example import as_export as as_export
lazy from tepbook.datasets.example import example_export as example_export
lazy from tepbook.datasets.findings import Finding as Finding
lazy from tepbook.datasets.practice import write_example as write_example
lazy from tepbook.datasets.reader.files import read_table as read_table
lazy from tepbook.datasets.reader.table import Table as Table

__all__ = [name for name in dir() if not name.startswith("_")]
