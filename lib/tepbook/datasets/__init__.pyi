from .classic import load_classic as load_classic
from .example import as_export as as_export
from .example import example_export as example_export
from .findings import Finding as Finding
from .published import compare_with_published as compare_with_published
from .table import Table as Table
from .table import read_table as read_table
