"""InfluxDB's annotated CSV, without the columns and rows that only describe the query."""

from collections.abc import Iterator
from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from tepbook.datasets.findings import Notes
from tepbook.datasets.reader.cells.rows import data_blocks
from tepbook.datasets.reader.cells.sheet import Block, Sheet

_OF_THE_QUERY = {"column 1", "result", "table", "_start", "_stop"}


def without_annotations(sheet: Sheet, notes: Notes) -> Sheet:
    if not {"result", "table", "_time"} <= set(sheet.names):
        return sheet
    notes.add("file", "InfluxDB's annotated CSV")
    kept = [name for name in sheet.names if name not in _OF_THE_QUERY]

    def unannotated() -> Iterator[Block]:
        for block in sheet.blocks:
            is_data = pc.invert(pc.starts_with(block[0], "#"))
            yield [column.filter(is_data) for column in block]

    blocks = data_blocks(replace(sheet, blocks=unannotated()), Notes())
    table = pa.concat_tables(pa.table(block, sheet.names).select(kept) for block in blocks)
    if {"_field", "_value"} <= set(kept):
        # A field's name is enough unless several series share it, as "value" often is.
        keys = [name for name in kept if name not in ("_time", "_value")]
        series = table.group_by(keys).aggregate([])
        is_shared = pc.count_distinct(series["_field"]).as_py() < len(series)
        parts = [k for k in keys if is_shared and pc.count_distinct(series[k]).as_py() > 1]
        tags = pc.binary_join_element_wise(*table.select(parts or ["_field"]).columns, ".")
        table = pa.table({"time": table["_time"], "tag": tags, "value": table["_value"]})
    else:
        table = table.select([name for name in kept if name != "_measurement"])
    block = [column.combine_chunks() for column in table.columns]
    return Sheet(table.column_names, {}, iter([block]), len(table), sheet.separator)
