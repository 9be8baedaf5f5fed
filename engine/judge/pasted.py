"""Judge output that the user got by running the program elsewhere."""

from collections.abc import Sequence

from ..core.budget import Budget
from ..core.entry import Entry
from ..core.messages import GridwrightError, tr, tr_count
from ..text.format import Format
from .compare import compare, output_lines
from .report import Report, Verdict
from .wording import describe_difference


def compare_pasted(format: Format, entries: Sequence[Entry], output: str, budget: Budget) -> Report:
    """`output` is what the program printed for `format.write(entries)`. The report holds the first wrong case."""
    if not entries:
        raise GridwrightError(tr("There are no puzzles to compare the output with."))
    answers = format.answer(entries, budget)
    if budget.cancelled:
        return Report.unchecked()
    if answers.undecided:
        raise GridwrightError(tr("The answer to case {number} is not known yet.", number=answers.undecided[0] + 1))
    output = output.lstrip("\ufeff\r\n").replace("\xa0", " ")  # what copying adds, not what the program printed
    difference = compare(answers.text, format.output.in_order(answers.text, output), len(entries))
    if not difference:
        summary = tr_count(
            "The output is right for {n} case.", "The output is right for all {n:,} cases.", len(entries)
        )
        return Report(Verdict.ACCEPTED, summary, len(entries))
    case = difference.case
    wanted = output_lines(answers.text)
    height = len(wanted) // len(entries)
    lines = slice(case * height, (case + 1) * height + (case + 1 == len(entries)))
    return Report(
        difference.verdict,
        describe_difference(difference),
        case + 1,
        entries=[entries[case]],
        input=format.write([entries[case]], beyond_limits=True),
        expected="".join(line + "\n" for line in wanted[lines]),
        actual="".join(line + "\n" for line in output_lines(output)[lines]),
        hints=[tr("This is case {number} of {count}.", number=case + 1, count=len(entries))],
    )
