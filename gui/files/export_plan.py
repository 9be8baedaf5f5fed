"""What an export would hold, and what stands in its way. This runs on a worker."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from ...engine.budget import Budget, Progress
from ...engine.document.puzzle_list import PuzzleList
from ...engine.formats import Cancelled, CaseFile, Format, MisfitError
from ...engine.messages import tr, tr_count
from ...engine.puzzle import Entry
from ..model.document import shown_name

_MOST_NAMED = 100


@dataclass(frozen=True)
class Request:
    puzzles: PuzzleList
    spans: list[range]
    format: Format
    mirror: bool = False
    beyond_limits: bool = False
    leave_out: bool = False


@dataclass
class Plan:
    entries: Sequence[Entry] = ()  # empty while a puzzle stands in the way
    text: str = ""  # empty too where the entries do not go in one file
    problems: list[str] = field(default_factory=list)
    can_mirror: bool = False
    can_go_beyond: bool = False
    can_leave_out: bool = False


def make_plan(request: Request, budget: Budget) -> Plan:
    plan = Plan(request.puzzles.picked(request.spans).for_bulk_work())
    if not _fits_in_bulk(plan.entries, request.format):
        _sift(request, plan, budget)
    if plan.entries:
        try:
            plan.text = request.format.write(plan.entries, beyond_limits=request.beyond_limits, budget=budget)
        except MisfitError as error:
            plan.problems += [str(error), tr("A package can spread them over several files.")]
            plan.can_go_beyond |= error.writable
    return plan


def _fits_in_bulk(entries: Sequence[Entry], format: Format) -> bool:
    with contextlib.suppress(MisfitError):
        if isinstance(entries, CaseFile) and entries.format is format:
            format.check(entries)
            return True
    return False


def _sift(request: Request, plan: Plan, budget: Budget) -> None:
    format, total = request.format, len(plan.entries)
    kept: list[Entry] = []
    for done, (row, entry) in enumerate(zip(chain(*request.spans), plan.entries, strict=True)):
        if budget.cancelled:
            raise Cancelled
        budget.report(Progress(fraction=done / total))
        misfits = format.misfits(entry)
        if misfits and (mirrored := format.repair(entry.puzzle)):
            plan.can_mirror = True
            if request.mirror:
                entry = replace(entry, puzzle=mirrored)
                misfits = format.misfits(entry)
        plan.can_go_beyond |= bool(misfits) and all(misfit.writable for misfit in misfits)
        if not (misfits := [misfit for misfit in misfits if not (misfit.writable and request.beyond_limits)]):
            kept.append(entry)
        elif len(plan.problems) < _MOST_NAMED:
            plan.problems.append(f"{shown_name(entry, row)}: {' '.join(misfit.text for misfit in misfits)}")
    refused = total - len(kept)
    if unnamed := refused - len(plan.problems):
        plan.problems.append(tr_count("{n} more puzzle does not fit.", "{n} more puzzles do not fit.", unnamed))
    plan.can_leave_out = bool(refused and kept)
    plan.entries = kept if request.leave_out or not refused else ()
