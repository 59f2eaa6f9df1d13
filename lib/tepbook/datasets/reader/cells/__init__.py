"""The first stage: a text file, a workbook or a Parquet file as columns of cells."""
