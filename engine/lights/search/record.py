"""What the searches of one group know so far."""

import numpy as np

from ..groups import Flags, Group, Mix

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

    def offer(self, presses: int, mix: Mix) -> None:
        if presses < self.presses:
            self.presses, self.mixes = presses, {mix: None}
        elif presses <= self.ceiling:
            self.mixes[mix] = None

    def rule_out_below(self, floor: int) -> None:
        """Note that every wanted mix with fewer presses than this has been offered."""
        self._floor = max(self._floor, floor + (floor - self.presses) % STEP)

    def close(self) -> None:
        """Note that every wanted mix has been offered."""
        self.rule_out_below(self.presses + 1)
