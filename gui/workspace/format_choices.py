"""The formats, as a list to pick from."""

from ...engine.core.messages import tr
from ...engine.registry import FORMATS
from ...engine.text.format import Format


def format_name(format: Format) -> str:
    return f"{tr(format.title)} · {format.problem}" if format.is_judge else f"{tr(format.title)} · {format.id}"


def format_choices(judges_only: bool = False) -> list[tuple[str, str]]:
    """(name, id), with each kind's formats together."""
    formats = [format for format in FORMATS.values() if format.is_judge or not judges_only]
    kinds = [format.limits.kind for format in formats]
    formats.sort(key=lambda format: kinds.index(format.limits.kind))
    return [(format_name(format), format.id) for format in formats]
