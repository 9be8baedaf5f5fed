"""What the searches of one group know so far."""

import numpy as np

from ....jit import Words
from ..groups import Flags, Group, Mix
from ..work import Work

# A quiet pattern has an even number of cells, so two solutions differ by an even number of presses.
STEP = 2


class Record:
    """The best mixes to add to the presses `pressed`, up to `most` that tie, and how many presses any other needs."""

    def __init__(self, group: Group, pressed: Flags, most: int) -> None:
        self.group = group
        self.pressed = pressed
        self.most = most
        self.presses = int(np.count_nonzero(pressed))
        self.mixes: dict[Mix, None] = {0: None}
        self.fraction: float | None = None
        self._floor = self.presses % STEP
        self._spelled: tuple[Mix, Words] | None = None

    @property
    def best_mix(self) -> Mix:
        return next(iter(self.mixes))

    @property
    def ceiling(self) -> int:
        """The most presses of a mix that is still wanted. It never rises."""
        return self.presses if len(self.mixes) < self.most else self.presses - STEP

    @property
    def lower_bound(self) -> int:
        return min(self._floor, self.presses)

    @property
    def done(self) -> bool:
        return self._floor > self.ceiling

    def mixed(self, mix: Mix) -> Work[Flags]:
        """The presses with this mix added."""
        if self._spelled and self._spelled[0] == mix:
            bits = np.unpackbits(self._spelled[1].view(np.uint8), count=len(self.pressed), bitorder="little")
            return bits.view(np.bool_)
        return (yield from self.group.mixed(self.pressed, mix))

    def offer(self, presses: int, mix: Mix, spelled: Words | None = None) -> None:
        """`spelled` is the mix's presses, a bit each. Working them out again would delay a Stop on a huge board."""
        if presses < self.presses:
            self.presses, self.mixes = presses, {mix: None}
            self._spelled = None if spelled is None else (mix, spelled.copy())
        elif presses <= self.ceiling:
            self.mixes[mix] = None

    def rule_out_below(self, floor: int) -> None:
        """Note that every wanted mix with fewer presses than this has been offered."""
        self._floor = max(self._floor, floor + (floor - self.presses) % STEP)

    def close(self) -> None:
        """Note that every wanted mix has been offered."""
        self.rule_out_below(self.presses + 1)
