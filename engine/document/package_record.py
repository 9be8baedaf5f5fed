"""The record that Gridwright adds to a package so as to reopen it, and that no judge reads."""

import base64
import hashlib
import json
import zlib
from typing import NamedTuple

from ..core.json_fields import json_count
from ..core.messages import GridwrightError, tr
from ..text.encoding import decode
from .problem import Problem
from .saved_file import VERSION
from .saved_problem import problem_fields, problem_of

RECORD = "gridwright.json"
_MOST_BYTES = 1 << 26


class Record(NamedTuple):
    problem: Problem
    groups: dict[str, str]  # by a test's name, where it is in a subtask
    samples: list[str]
    markdown_digest: str  # of problem.md as it was written. The problem's statement holds until that is edited


def markdown_digest(markdown: str) -> str:
    return hashlib.sha256(markdown.encode()).hexdigest()


def write_record(record: Record) -> str:
    fields = {
        "version": VERSION,
        "problem": problem_fields(record.problem, None),
        "groups": record.groups,
        "samples": record.samples,
        "markdown": record.markdown_digest,
    }
    return json.dumps(fields) + "\n"


def read_record(data: bytes) -> Record:
    try:
        fields = json.loads(decode(data))
        if json_count(fields, "version") > VERSION:
            raise GridwrightError(tr("A newer Gridwright wrote it."))
        if not (problem := problem_of(fields, None)):
            raise KeyError("problem")
        groups = {name: str(group) for name, group in fields["groups"].items()}
        return Record(problem, groups, list(fields["samples"]), fields["markdown"])
    except (GridwrightError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise GridwrightError(tr("{name} cannot be read ({cause}).", name=RECORD, cause=error)) from None


def record_as_comment(record: bytes) -> bytes:
    """The record as the comment of a zip that may hold only tests."""
    return RECORD.encode() + b" " + base64.b64encode(zlib.compress(record))


def record_in_comment(comment: bytes) -> bytes | None:
    """The record that a zip's comment holds: None if it holds none, and empty if it is damaged."""
    name, _, packed = comment.partition(b" ")
    if name != RECORD.encode():
        return None
    try:
        return zlib.decompressobj().decompress(base64.b64decode(packed), _MOST_BYTES)
    except (ValueError, zlib.error):
        return b""
