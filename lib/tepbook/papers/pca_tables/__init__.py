"""The detection rates that Yin et al. and Russell et al. published for the classic files."""

import tomllib
from pathlib import Path

import pandas as pd

_TABLES = tomllib.loads(Path(__file__).with_name("tables.toml").read_text(encoding="utf-8"))


def _by_fault(name: str) -> pd.DataFrame:
    return pd.DataFrame(_TABLES[name]).rename(lambda row: row + 1).rename_axis("fault")


YIN_DETECTED = _by_fault("yin") / 100
YIN_VARIABLES = [f"xmeas_{n}" for n in range(1, 23)] + [f"xmv_{n}" for n in range(1, 12)]
RUSSELL_MISSED = _by_fault("russell")
RUSSELL_CVA_MISSED = pd.Series(_TABLES["russell_cva_residual"]).rename(int).rename_axis("fault")
