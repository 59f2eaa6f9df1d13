"""The two sources of random numbers. A bank's fields say which one its runs use.

Both make a noise value as the model prescribes: the sum of twelve uniform draws, less six.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tepbook.plant.lanes import Lanes, Quantity, shortcut, where


def generator_of(state: Any) -> SplitMix | Original:
    return Original(state) if hasattr(state, "original_generator") else SplitMix(state)


def stream_keys(seed: int, identity: Sequence[int]) -> np.ndarray:
    """The origin and the increment of the SplitMix stream of one run."""
    sequence = np.random.SeedSequence(seed, spawn_key=tuple(identity))
    origin, increment = map(int, sequence.generate_state(2, np.uint64))
    increment |= 1
    if (increment ^ increment >> 1).bit_count() < 24:  # too regular to mix well
        increment ^= 0xAAAAAAAAAAAAAAAA
    return np.array([origin, increment], dtype=np.uint64).view(np.int64)


class SplitMix:
    """SplitMix64 (Steele, Lea and Flood, 2014), read at positions fixed by step and purpose.

    Noise that nobody reads is never made, and reading more of it changes nothing else.
    """

    _POSITIONS_PER_STEP = 509
    _FIRST_SIGNAL_POSITION = 256

    def __init__(self, state: Any) -> None:
        origin, self._increment = state.stream
        self._here = origin + self._increment * (state.clock * self._POSITIONS_PER_STEP)

    def word(self, position: int) -> Lanes:
        bits = self._here + self._increment * position
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB
        return bits ^ bits >> 31

    def uniforms(self, signal: int, count: int, active: Lanes) -> list[Lanes]:
        """Draws on [−1, 1) for a disturbance signal."""
        first = self._FIRST_SIGNAL_POSITION + 3 * signal
        return [(self.word(first + k) >> 12).to_real() * 2.0**-51 - 1 for k in range(count)]

    def reserve(self, channels: Sequence[int], active: Quantity) -> None:
        """Every channel already has its own positions."""

    def noise(self, channel: int) -> Lanes:
        # Three words hold twelve 16-bit draws, which are added two at a time.
        words = [self.word(3 * channel + k) for k in range(3)]
        alternate = 0x0000FFFF0000FFFF
        halves: Quantity = sum((word & alternate) + (word >> 16 & alternate) for word in words)
        total = (halves & 0xFFFFFFFF) + (halves >> 32)
        return total.to_real() * 2.0**-16 - 6 * (1 - 2.0**-16)


class Original:
    """The congruential generator of Downs and Vogel, which made the published data.

    Its period is short and different seeds share stretches of it: use it only to regenerate data.
    """

    _MULTIPLIER = 9228907
    _MODULUS = 2**32
    LARGEST_SEED = 10**11  # times the multiplier, it must fit in 63 bits

    def __init__(self, state: Any) -> None:
        self._state = state

    def after(self, generator: Lanes) -> Lanes:
        # The product is rounded to a float first. Exact arithmetic gives another stream.
        return (generator.to_real() * self._MULTIPLIER).to_whole() & (self._MODULUS - 1)

    def uniforms(self, signal: int, count: int, active: Lanes) -> list[Lanes]:
        """Draws on [−1, 1), which only the ``active`` runs consume."""
        draws = self._draws(self._state.original_generator, count)
        self._state.original_generator = where(active, draws[-1], self._state.original_generator)
        return [draw.to_real() * (2 / self._MODULUS) - 1 for draw in draws]

    def reserve(self, channels: Sequence[int], active: Quantity) -> None:
        """Consume the twelve draws of each channel, and note where they start for ``noise``."""
        start, count = self._state.original_generator, 12 * len(channels)

        def jump() -> list[Lanes]:
            powers = [pow(self._MULTIPLIER, n, self._MODULUS) for n in range(0, count + 1, 12)]
            return [start * power & (self._MODULUS - 1) for power in powers]

        # Rounding soon leaves a multiple of 8 below 2³², and from then on products are exact.
        still_rounds = (start & ~(self._MODULUS - 8)) != 0
        *starts, end = shortcut(
            still_rounds, fast=jump, exact=lambda: [start, *self._draws(start, count)[11::12]]
        )
        self._state.noise_start[list(channels)] = starts
        self._state.original_generator = where(active, end, start)

    def noise(self, channel: int) -> Lanes:
        total: Quantity = sum(self._draws(self._state.noise_start[channel], 12))
        return total.to_real() / self._MODULUS - 6

    def _draws(self, generator: Lanes, count: int) -> list[Lanes]:
        return [generator := self.after(generator) for _ in range(count)]
