"""Compile a closed loop once, and keep the machine code in the user's cache."""

import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from types import FunctionType
from typing import Any

import numba
from llvmlite import binding
from numba import types

from tepbook.plant import closed_loop
from tepbook.plant.bank import layout
from tepbook.support.cache import cache_entry, cache_folder
from tepbook.support.fingerprint import fingerprint, using

_config: Any = numba.config
_FEATURES = _config.CPU_FEATURES or ""
if _config.CPU_FEATURES is None:
    with suppress(RuntimeError):  # LLVM cannot list them on every system
        _FEATURES = binding.get_host_cpu_features().flatten()
LANES = 8 if "+avx512dq" in _FEATURES else 4

log = logging.getLogger(__name__)


@cache
def compiled_loop(
    control: str, original_generator: bool, lanes: int, extended: bool = False
) -> Callable[..., bool]:
    loop: Any = {"classic": closed_loop.classic_loop, "ricker": closed_loop.ricker_loop}[control]
    # Numba would miss an edit to the equations, which are in other files than the loop.
    key = fingerprint(
        using(__name__),
        [control, original_generator, lanes, extended, numba.__version__, sys.version, _FEATURES],
    )
    # Its own name keeps each variant's symbols apart when several are loaded into one process.
    variant = FunctionType(loop.__code__, loop.__globals__)
    variant.__qualname__ = f"{control}_{key}"
    signature = types.boolean(
        numba.from_dtype(layout(control, original_generator, lanes, extended)),
        types.UniTuple(types.int64, 4),
        types.boolean,
        types.int64[::1],
        types.float64[:, :, :],
    )

    # Numba itself checks nothing before it runs cached machine code.
    with cache_entry(cache_folder("compiled") / key) as folder:
        if not any(folder.iterdir()):
            log.warning("Compiling the simulator. This takes a few seconds, once.")
        usual_cache, _config.CACHE_DIR = _config.CACHE_DIR, str(folder)
        try:
            compiled = numba.njit(signature, cache=True, nogil=True, error_model="numpy")(variant)
        finally:
            _config.CACHE_DIR = usual_cache
    # Working out a bank's type at each call would take a fifth of a stepped plant's time.
    return compiled.get_overload(signature)
