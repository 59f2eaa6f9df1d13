"""A number that stands for one value in each of several runs, held in one SIMD register.

The plant is written for a single run, in ordinary NumPy. Called with :class:`Lanes` in place of
floats, the same functions emit vector instructions, which Numba compiles (see ``stages.py``).
No instruction mixes lanes and none is approximate or reordered, so a run's values do not depend
on its neighbours or on the width of the registers.
"""

import math
from collections.abc import Callable
from functools import wraps
from numbers import Real
from typing import Any

import numpy as np
from llvmlite import ir

# A float, a Lanes, or a NumPy array of either.
type Quantity = Any

_REAL, _WHOLE = ir.DoubleType(), ir.IntType(64)


def _scalar_operand(method: Callable[[Lanes, Any], Quantity]) -> Callable[[Lanes, Any], Quantity]:
    """Leave arrays to NumPy, which calls back once for each element."""

    @wraps(method)
    def operator(self: Lanes, other: Any) -> Quantity:
        return NotImplemented if isinstance(other, np.ndarray) else method(self, other)

    return operator


def _instruction(name: str) -> Callable[[Lanes, Any], Lanes]:
    return lambda lanes, other: lanes._emit(name, other)


def _relation(sign: str) -> Callable[[Lanes, Any], Lanes]:
    return lambda lanes, other: lanes._compare(sign, other)


def _is(number: Any, constant: float) -> bool:
    return not isinstance(number, Lanes) and number == constant


class Lanes:
    """A vector of floats, of 64-bit integers that wrap around, or of truth values."""

    def __init__(self, builder: ir.IRBuilder, value: ir.Value) -> None:
        self.builder, self.value = builder, value

    def __bool__(self) -> bool:
        raise TypeError("runs side by side cannot branch apart: use where()")

    @_scalar_operand
    def __add__(self, other: Any) -> Quantity:
        if _is(other, 0):
            return self
        if self._is_whole:
            return self._emit("add", other)
        # Fusing here, and not at the compiler's whim, gives every processor the same roundings.
        for product, rest in ((other, self), (self, other)):
            if isinstance(product, Lanes) and getattr(product.value, "opname", "") == "fmul":
                return self._call("fmuladd", *product.value.operands, self._operand(rest))
        return self._emit("fadd", other)

    @_scalar_operand
    def __mul__(self, other: Any) -> Quantity:
        if _is(other, 0):
            return other
        return self if _is(other, 1) else self._emit("mul" if self._is_whole else "fmul", other)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Lanes:
        return self * -1 if self._is_whole else self._new(self.builder.fneg(self.value))

    def __sub__(self, other: Any) -> Quantity:
        if isinstance(other, Lanes) and getattr(other.value, "opname", "") == "fmul":
            left, right = map(self._new, other.value.operands)
            return self + -left * right
        return self + -other

    def __rsub__(self, other: Any) -> Quantity:
        return -self + other

    def __truediv__(self, other: Any) -> Quantity:
        # Division is slow, and the compiler computes a repeated reciprocal once.
        return self * (1.0 / other)

    @_scalar_operand
    def __rtruediv__(self, other: Any) -> Quantity:
        return self._new(self.builder.fdiv(self._operand(1.0), self.value)) * other

    def __pow__(self, exponent: int) -> Quantity:
        if not isinstance(exponent, Real) or exponent % 1:
            raise TypeError(
                f"runs side by side take whole powers only, not {exponent!r}: "
                "use np.sqrt, or np.exp and np.log"
            )
        if exponent < 0:
            return 1.0 / self**-exponent
        half = self ** (exponent // 2) if exponent > 1 else 1.0
        return half * half * (self if exponent % 2 else 1.0)

    def __abs__(self) -> Lanes:
        return self._call("fabs", self.value)

    def __invert__(self) -> Lanes:
        return self._new(self.builder.not_(self.value))

    __and__, __or__, __xor__ = _instruction("and_"), _instruction("or_"), _instruction("xor")
    __lshift__, __rshift__ = _instruction("shl"), _instruction("lshr")
    __lt__, __le__, __eq__ = _relation("<"), _relation("<="), _relation("==")  # type: ignore[assignment]
    __gt__, __ge__, __ne__ = _relation(">"), _relation(">="), _relation("!=")  # type: ignore[assignment]

    def to_real(self) -> Lanes:
        """Whole numbers from 0 to 2⁵² as floats; AVX2 has no instruction for this."""
        return (self | _bits(2.0**52))._reinterpret(_REAL) - 2.0**52

    def to_whole(self) -> Lanes:
        return self._new(self.builder.fptosi(self.value, self._vector_of(_WHOLE)))

    # np.sqrt, np.exp and np.log call the next three. System libraries take one lane at a time.

    def sqrt(self) -> Lanes:
        return self._call("sqrt", self.value)

    def exp(self) -> Lanes:
        """eˣ = 2ᵏ eʳ with |r| ≤ ln 2 / 2, for |x| < 700."""
        shifted = self * math.log2(math.e) + _ROUNDER
        k = shifted - _ROUNDER
        r = (self - k * _LN2_HIGH) - k * _LN2_LOW
        series = polynomial(r, [1 / math.factorial(n) for n in range(13)])
        exponent = shifted._reinterpret(_WHOLE) << 52
        return (series._reinterpret(_WHOLE) + exponent)._reinterpret(_REAL)

    def log(self) -> Lanes:
        """ln x = k ln 2 + 2 artanh((m − 1) / (m + 1)), with x = 2ᵏ m and √½ ≤ m < √2."""
        bits = self._reinterpret(_WHOLE) + (_bits(1.0) - _bits(math.sqrt(0.5)))
        k = (bits >> 52).to_real() - 1023.0
        m = ((bits & (2**52 - 1)) + _bits(math.sqrt(0.5)))._reinterpret(_REAL)
        s = (m - 1.0) / (m + 1.0)
        return s * polynomial(s * s, [2 / n for n in range(1, 21, 2)]) + k * math.log(2)

    def any(self) -> ir.Value:
        """Whether this truth value holds in some lane."""
        mask = self.builder.bitcast(self.value, ir.IntType(self.value.type.count))
        return self.builder.icmp_unsigned("!=", mask, mask.type(0))

    @property
    def _is_whole(self) -> bool:
        return self.value.type.element != _REAL

    def _new(self, value: ir.Value) -> Lanes:
        return Lanes(self.builder, value)

    def _vector_of(self, element: ir.Type) -> ir.VectorType:
        return ir.VectorType(element, self.value.type.count)

    def _reinterpret(self, element: ir.Type) -> Lanes:
        return self._new(self.builder.bitcast(self.value, self._vector_of(element)))

    def _operand(self, other: Any) -> ir.Value:
        return as_vector(other, self.value.type)

    def _emit(self, instruction: str, other: Any) -> Lanes:
        return self._new(getattr(self.builder, instruction)(self.value, self._operand(other)))

    def _compare(self, relation: str, other: Any) -> Lanes:
        compare = self.builder.icmp_signed if self._is_whole else self.builder.fcmp_ordered
        return self._new(compare(relation, self.value, self._operand(other)))

    def _call(self, intrinsic: str, *arguments: ir.Value) -> Lanes:
        vector, module = self.value.type, self.builder.module
        name = f"llvm.{intrinsic}.v{vector.count}f64"
        signature = ir.FunctionType(vector, [vector] * len(arguments))
        function = module.globals.get(name) or ir.Function(module, signature, name)
        return self._new(self.builder.call(function, arguments))


_ROUNDER = 1.5 * 2.0**52  # adding it leaves the nearest whole number in the low bits
_LN2_HIGH = round(math.log(2) * 2**32) / 2**32  # short, so that k times it is exact
_LN2_LOW = -4.2009150726810846e-11


def _bits(number: float) -> int:
    return int(np.float64(number).view(np.int64))


def as_vector(number: Quantity, vector: ir.VectorType) -> ir.Value:
    """The instruction operand for a :class:`Lanes`, or for a constant shared by all lanes."""
    if isinstance(number, Lanes):
        return number.value
    element = float(number) if vector.element == _REAL else (int(number) + 2**63) % 2**64 - 2**63
    return ir.Constant(vector, [element] * vector.count)


def polynomial(x: Quantity, coefficients: Any) -> Quantity:
    """c₀ + c₁ x + c₂ x² + …, by Horner's rule."""
    total = coefficients[-1]
    for coefficient in coefficients[-2::-1]:
        total = coefficient + total * x
    return total


def where(condition: Quantity, if_true: Quantity, if_false: Quantity) -> Quantity:
    """Choose, in each run, between two single values."""
    if not isinstance(condition, Lanes):
        return if_true if condition else if_false
    typed = [side.value.type for side in (if_true, if_false) if isinstance(side, Lanes)]
    vector = typed[0] if typed else condition._vector_of(_REAL)
    sides = as_vector(if_true, vector), as_vector(if_false, vector)
    return condition._new(condition.builder.select(condition.value, *sides))


def at_least(value: Quantity, low: Quantity) -> Quantity:
    return where(value > low, value, low)


def limited(value: Quantity, low: Quantity, high: Quantity) -> Quantity:
    value = at_least(value, low)
    return where(value < high, value, high)


def shortcut(
    unsafe: Lanes, fast: Callable[[], list[Lanes]], exact: Callable[[], list[Lanes]]
) -> list[Lanes]:
    """``fast()``, unless some lane is ``unsafe``: then ``exact()``, which must agree elsewhere."""
    builder, outcomes = unsafe.builder, []
    with builder.if_else(unsafe.any(), likely=False) as branches:
        for branch, compute in zip(branches, (exact, fast), strict=True):
            with branch:
                outcomes.append((compute(), builder.block))
    merged = [builder.phi(result.value.type) for result in outcomes[0][0]]
    for results, block in outcomes:
        for phi, result in zip(merged, results, strict=True):
            phi.add_incoming(result.value, block)
    return [Lanes(builder, phi) for phi in merged]
