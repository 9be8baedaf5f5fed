"""A problem's statement in Markdown: the setter's or ours, with its limits, subtasks and samples."""

import re
from collections.abc import Iterable, Sequence

from ..document.problem import Language, Problem, Subtask, one_line
from ..judge.answer_key import Key
from ..text.format import Format
from .templates import SUBTASK_LIMITS, description, has_statement, limit_values, render, words


def our_statement(problem: Problem, format: Format | None = None) -> str:
    """Gridwright's own statement for the problem's format, with {{name}} for each limit."""
    format = format or problem.format
    if not has_statement(format):
        return ""
    return render(f"{format.limits.kind}/statement.{problem.language}.md", **description(format))


def statement_of(problem: Problem, format: Format | None = None, subtasks: Sequence[Subtask] | None = None) -> str:
    """The problem's statement, with the limits filled in and with no character that XML or TeX cannot hold."""
    values = limit_values(format or problem.format)
    text = problem.statement if problem.statement.strip() else our_statement(problem, format)
    text = re.sub(r"\{\{ *(\w+) *\}\}", lambda name: str(values.get(name[1]) or name[0]), text)
    text = re.sub(r"[^\t\n -~]", lambda letter: one_line(f".{letter[0]}.")[1:-1], text.replace("\r\n", "\n"))
    return text.rstrip() + "\n" + _subtask_table(problem, problem.subtasks if subtasks is None else subtasks)


def _subtask_table(problem: Problem, subtasks: Sequence[Subtask]) -> str:
    """A row for each subtask, with the limits in which any is tighter than the problem."""
    if not subtasks:
        return ""
    names, whole = words(problem.language), limit_values(problem.format)
    limits = [limit_values(problem.format_for(subtask.group)) for subtask in subtasks]
    keys = [key for key in SUBTASK_LIMITS if any(own[key] != whole[key] for own in limits)]
    rows = [[names[key] for key in ("subtask", "score", *keys)], ["---"] * (2 + len(keys))]
    for number, (subtask, own) in enumerate(zip(subtasks, limits, strict=True), 1):
        rows.append([str(number), str(subtask.score), *(f"$\\le {own[key]}$" if own[key] else "" for key in keys)])
    return f"\n## {names['subtasks']}\n\n" + "".join(f"| {' | '.join(row)} |\n" for row in rows)


def samples_markdown(samples: Iterable[Key], pictures: Iterable[str], language: Language) -> str:
    """The samples' section. `pictures` are the addresses of the sample cases' drawings."""
    names = words(language)
    blocks = [
        f"\n## {names[side].format(number=number)}\n\n```\n{text}```\n"
        for number, sample in enumerate(samples, 1)
        for side, text in zip(("sample_input", "sample_output"), sample, strict=True)
    ]
    for number, address in enumerate(pictures, 1):
        blocks.append(f"\n{names['sample_case'].format(number=number)}\n\n![]({address})\n")
    return "".join(blocks)
