"""Turn a function of one run's state into a Numba intrinsic that acts on a bank of runs.

A *bank* is a NumPy record whose every field has the runs along its last axis.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from tepbook.plant.lanes import Lanes, Quantity, as_vector


def stage(function: Callable[[Any], Quantity]) -> Any:
    """Compile ``function(state)``, which may change the fields of ``state``.

    If it returns a truth value, the stage returns whether that holds in any run.
    """

    @intrinsic
    def compiled(_: Any, record: types.Record) -> Any:
        def emit(_: Any, builder: ir.IRBuilder, __: Any, arguments: Any) -> ir.Value:
            state = _TracedState(builder, record.dtype, arguments[0])
            answer = function(state)
            state.store_changes()
            # Without this, LLVM carries the whole state between stages in spilled registers.
            builder.fence("seq_cst", "singlethread")
            return ir.IntType(1)(0) if answer is None else answer.any()

        return types.boolean(record), emit

    return compiled


class _TracedState:
    """A bank's fields as attributes that hold :class:`Lanes`, or arrays of them."""

    def __init__(self, builder: ir.IRBuilder, layout: np.dtype, record: ir.Value) -> None:
        self._builder, self._layout = builder, layout
        self._start = builder.bitcast(record, ir.IntType(8).as_pointer())
        self._loaded: dict[str, np.ndarray] = {}

    def __getattr__(self, name: str) -> Quantity:
        if name not in (self._layout.names or ()):
            raise AttributeError(name)
        values = np.empty(self._layout[name].shape[:-1], dtype=object)
        for position in range(values.size):
            load = self._builder.load(self._address(name, position), align=8)
            values.flat[position] = Lanes(self._builder, load)
        self._loaded[name] = values
        setattr(self, name, values.copy()[()])
        return getattr(self, name)

    def store_changes(self) -> None:
        for name, values in vars(self).items():
            if name.startswith("_"):
                continue
            for position, value in enumerate(np.ravel(values)):
                if name not in self._loaded or value is not self._loaded[name].flat[position]:
                    vector = as_vector(value, self._vector(name))
                    self._builder.store(vector, self._address(name, position), align=8)

    def _vector(self, name: str) -> ir.VectorType:
        field = self._layout[name]
        element = ir.DoubleType() if field.base.kind == "f" else ir.IntType(64)
        return ir.VectorType(element, field.shape[-1])

    def _address(self, name: str, position: int) -> ir.Value:
        vector = self._vector(name)
        fields: Any = self._layout.fields
        offset = fields[name][1] + 8 * vector.count * position
        address = self._builder.gep(self._start, [ir.IntType(64)(offset)], inbounds=True)
        return self._builder.bitcast(address, vector.as_pointer())
