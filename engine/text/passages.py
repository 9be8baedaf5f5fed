"""Find the cases among what was pasted with them: titles above, a code fence around, sample output below."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import groupby, islice, pairwise

from ..core.messages import tr
from .input_text import InputText, Passage
from .quoting import quoted
from .syntax import Syntax
from .tidying import blocks, highest_byte

_MOST_TITLE_LINES = 200
_MOST_LABELS = 1000
_MOST_NOTES = 5

_LABEL = re.compile(
    (
        r"\n[ #*]*+(?:(?P<fence>```|~~~)[^\n]*+|(?P<button>copy|复制) *+|(?:【)?"
        r"(?P<before>(?:sample|example|样例|示例) *+)?(?:(?P<input>input|输入)|output|输出)"
        r"(?P<after> *+(?:for (?:the )?sample input|sample|example|样例|示例|(?P<data>数据)))?"
        r"(?>(?:[ :*#.]|\d{1,2}+(?![ ]*\d)|】|copy|复制){0,40}))(?=\n|\Z)"
    ).encode(),
    re.IGNORECASE,
)
_INLINE_INPUT = re.compile(r"\n[ *]*+(?:input|输入)[ *]*+: *+[^\n]".encode(), re.IGNORECASE)
_RULER = re.compile(rb" *(?:-{3,}|={3,}|/\*+) *")


class PassageFinder:
    """Each format asks for its own passage, since one format's title can be another's data."""

    def __init__(self, input: InputText, as_stored: bool = False) -> None:
        """Saved documents count the cases in their text, so `as_stored` knows only the labels that the first did."""
        self.input, self._as_stored = input, as_stored
        self._passages: dict[tuple[int, int], Passage] = {}

    @cached_property
    def _labels(self) -> dict[int, re.Match[bytes]]:
        """Fences and headings such as "Sample Input", by the offset of their line."""
        text = self.input.clean
        if highest_byte(text) <= ord("9"):
            return {}
        labels = (
            (start + label.start(), label)
            for start, stop in blocks(text)
            for label in _LABEL.finditer(b"\n" + text[start:stop])
            if not (self._as_stored and _is_newer(label))
        )
        return dict(islice(labels, _MOST_LABELS))

    def is_output(self, passage: Passage) -> bool:
        """Whether the last heading above the passage is one such as "Sample Output"."""
        above = [label for at, label in self._labels.items() if at < passage.start and not label["button"]]
        return bool(above) and not (above[-1]["input"] or above[-1]["fence"])

    def reads_as_stored(self) -> bool:
        """Whether a document that embedded the text would find the same passages in it."""
        return not any(map(_is_newer, self._labels.values()))

    def passage(self, syntax: Syntax) -> Passage:
        text = self.input.clean
        labels = {offset: label for offset, label in self._labels.items() if not syntax.claims(text, offset)}
        start = self._after_titles(0, syntax, labels)
        samples = [at for at, label in labels.items() if label["input"] and (label["before"] or label["after"])]
        # In a whole statement, prose that looks like data may come before the sample.
        if samples and samples[0] > start > 0 and not any(label["fence"] for at, label in labels.items() if at < start):
            start = self._after_titles(samples[0], syntax, labels)
        stop = next((offset for offset in labels if offset >= start), len(text))
        return self._passages.setdefault((start, stop), Passage(self.input, start, stop))

    def _after_titles(self, offset: int, syntax: Syntax, labels: dict[int, re.Match[bytes]]) -> int:
        """Where the first line of data begins; `offset` itself if there is no title."""
        text = self.input.clean
        whole = Passage(self.input, offset, len(text))
        for number in range(_MOST_TITLE_LINES):
            first = whole.skip_space(offset)
            start, end = text.rfind(b"\n", 0, first) + 1, whole.line_end(first)
            if first == len(text) or syntax.claims(text, start):
                return start if number else offset
            below = whole.skip_space(end)
            if start not in labels and not _is_title(
                text[first : min(end, first + 2000)], text[below : min(whole.line_end(below), below + 2000)], syntax
            ):
                return start if number else offset
            offset = end
        return offset

    def notes(self, passage: Passage) -> list[str]:
        """What was left out around the passage."""
        input, notes = self.input, []
        whole = Passage(input, 0, len(input.clean))
        if whole.start < passage.start:
            notes.append(self._left_out(whole.start, Passage(input, 0, passage.start).last))
        if passage.stop < whole.stop:
            notes.append(self._left_out(passage.stop, whole.last))
        further = (offset for offset, label in self._labels.items() if offset >= passage.stop and label["input"])
        if (offset := next(further, None)) is not None:
            line = input.line_at(offset)
            notes.append(tr("Another input begins on line {line}. Only the first was read.", line=line))
        return notes

    def _left_out(self, start: int, end: int) -> str:
        return _left_out_note(self.input.line_at(start), self.input.line_at(end), self.input.excerpt(start))

    def sections(self) -> list[range]:
        """The runs of lines between fences and headings that may hold an input, the likeliest first."""
        text, labels = self.input.clean, {}
        for offset, following in pairwise([*self._labels, len(text)]):
            label = self._labels[offset]
            # "Output: 3" ends no section where the examples go on with "Input: ...".
            goes_on = not (label["input"] or label["fence"]) and _INLINE_INPUT.search(text, offset, following)
            if not (label["button"] or goes_on):
                labels[self.input.line_at(offset)] = label
        bounds = pairwise([0, *labels, len(self.input.written_lines) + 1])
        kept = [
            (above, below)
            for above, below in bounds
            if above not in labels or labels[above]["fence"] or labels[above]["input"]
        ]
        kept.sort(key=lambda pair: not (pair[0] in labels and (labels[pair[0]]["fence"] or labels[pair[0]]["before"])))
        return [range(above + 1, below) for above, below in kept]


def _is_newer(label: re.Match[bytes]) -> bool:
    return bool(label["button"] or label["data"])


def left_out_notes(input: InputText, lines: Iterable[int]) -> list[str]:
    """A note for each of the first runs of these lines."""
    runs = ([line for _, line in run] for _, run in groupby(enumerate(sorted(lines)), lambda pair: pair[1] - pair[0]))
    return [_left_out_note(run[0], run[-1], input.written_lines[run[0] - 1]) for run in islice(runs, _MOST_NOTES)]


def _left_out_note(first: int, last: int, text: str) -> str:
    if first == last:
        return tr("Line {line} is not part of a case and was left out: {text}", line=first, text=quoted(text))
    return tr(
        "Lines {first} to {last} are not part of a case and were left out, from {text} on.",
        first=first,
        last=last,
        text=quoted(text),
    )


def _is_title(line: bytes, below: bytes, syntax: Syntax) -> bool:
    """Words, as opposed to data with a slip in it, which must be an error and never be dropped."""
    if _RULER.fullmatch(line):
        return True
    if sum(word.isdigit() for word in line.split()) > 4:
        return False
    shown = line.decode(errors="ignore").replace(" ", "").lower()
    foreign = [letter for letter in shown if letter not in syntax.alphabet.lower()]
    if len(shown) == len(below.replace(b" ", b"")) and 2 * len(foreign) <= len(shown):
        return False
    return len({letter for letter in foreign if letter.isalpha()}) > 1
