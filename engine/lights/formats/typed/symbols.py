"""What each symbol of a table means: a state, a hole or a button."""

from collections import Counter

from ....core.messages import tr
from ....text.candidates import Choices, Doubt, Doubts
from ....text.errors import ReadError
from ....text.quoting import quoted
from ....text.tables.rows import BLANK, MISSING, NOTHING, SOMETHING
from ...puzzle import LETTERS
from ...rules import MOST_STATES
from ..rule_lines import not_a_state

_HOLE, _BUTTON = "_", "+"
_LIT_STATES = set("12345678")
_PLAIN_PAIRS = ({"F", "T"}, {"N", "Y"}, {"#f", "#t"})
_LIKELIER_DARK = {*"xX⬛⚫❌✗FN", "#f"}


def _listed(symbols: list[str]) -> str:
    return ", ".join(map(quoted, symbols))


class Legend:
    """`letters` has each symbol's letter in the text format.

    Where that took a guess, `question` says why, `order` has the symbols as guessed, and `stray` is the odd one if any.
    """

    def __init__(
        self, counted: Counter[str], states: int, has_settings: bool, choices: Choices, doubts: Doubts
    ) -> None:
        self.states, self.lit = states, ""
        self.question, self.stray = "", ""
        self.order: list[str] = []
        self._choices, self._doubts, self._has_blanks = choices, doubts, BLANK in counted
        marks = [symbol for symbol, _ in counted.most_common() if symbol not in (BLANK, MISSING)]
        letters = {BLANK: "0", MISSING: _HOLE}
        are_letters = set(marks) <= set(LETTERS)
        if are_letters and (has_settings or states > 2 or "1" in marks):
            letters[_BUTTON] = _BUTTON
        if are_letters or len(marks) > states:
            letters[_HOLE] = _HOLE
        marks = [mark for mark in marks if mark not in letters]
        given = {mark: letter for mark, letter in choices.meanings.items() if mark in counted}
        given |= {mark.lower(): letter for mark, letter in choices.meanings.items() if mark not in counted}
        if not (given and set(marks) <= given.keys()):
            # The other letter case is the same symbol, where there would be too many otherwise.
            usual = {mark.lower() if len(marks) > states else mark: mark for mark in reversed(marks)}
            levels = self._levels([mark for mark in marks if mark in usual.values()])
            letters |= {mark: levels.get(mark) or levels[usual[mark.lower()]] for mark in marks}
        self.letters = {symbol: given.get(symbol) or letters[symbol] for symbol in counted}

    def _ask(self, question: str, order: list[str], stray: str = "") -> None:
        self.question, self.order, self.stray = question, order, stray
        self.states = max(self.states, min(len(order), MOST_STATES))

    def _levels(self, marks: list[str]) -> dict[str, str]:
        """The state of each of these symbols, of which the commonest are first."""
        dark = [mark for mark in marks if mark in NOTHING]
        others = [mark for mark in marks if mark not in NOTHING]
        if self.states == 2 and len(marks) <= 2 and not (self._has_blanks and len(others) == 2):
            self.lit = self._lit_of_two(marks, others)
            return {mark: "1" if mark == self.lit else "0" for mark in marks}
        if len(dark) <= 1 and set(others) <= _LIT_STATES:
            if (highest := max(others, default="0")) >= str(self.states):
                self._ask(not_a_state(highest, self.states), list(map(str, range(int(highest) + 1))), highest)
            return {mark: "0" if mark in dark else mark for mark in marks}
        order = [BLANK] * (self._has_blanks and not dark) + dark + sorted(others)
        digits = [mark for mark in marks if mark in LETTERS]
        usual = digits if 1 < len(digits) < len(marks) else marks[: self.states]
        if stray := next((mark for mark in reversed(marks) if mark not in usual), ""):
            expected = _listed(sorted(usual))
            self._ask(
                tr("Expected a row of {symbols}, but found {found}.", symbols=expected, found=quoted(stray)),
                order,
                stray,
            )
        else:
            self._ask(
                tr("The board has {symbols}, and does not say which state each is.", symbols=_listed(order)), order
            )
        return {symbol: str(min(level, MOST_STATES - 1)) for level, symbol in enumerate(order)}

    def _lit_of_two(self, marks: list[str], others: list[str]) -> str:
        if (given := self._choices.mark) is not None:
            lit = given if given in marks else given.lower().replace("\ufe0f", "")
            if lit not in marks and len(marks) > 1:
                raise ReadError(
                    tr("The board has no {lit}, only {symbols}.", lit=quoted(given), symbols=_listed(marks))
                )
            return lit
        if not others and len(marks) < 2:
            return BLANK
        order = sorted(marks, key=lambda mark: (mark not in NOTHING, mark in SOMETHING, mark not in _LIKELIER_DARK))
        lit, named = order[-1], _listed(order[::-1])
        is_plain = len(others) == 1 and (len(marks) == 2 or self._has_blanks or lit in SOMETHING)
        if set(marks) == {"#", "."}:
            self._ask(
                tr("The board has {symbols}, which may be lights, or stones with no snake.", symbols=named), order
            )
        elif is_plain and lit in _LIT_STATES - SOMETHING:
            self._doubts["states"] = Doubt(tr("The board may have more than two states."))
        elif len(marks) == 1 and not is_plain:
            self._ask(tr("The board is all {symbols}, which may mean lit or dark.", symbols=named), order)
        elif not is_plain and set(marks) not in _PLAIN_PAIRS:
            self._ask(tr("The board has {symbols}, and either may be the lit one.", symbols=named), order)
        return lit
