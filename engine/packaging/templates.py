"""The templates in assets/packages, and the description of a format that fills them in."""

import functools
import json
from typing import Any

import jinja2
import yaml

from ...assets import FOLDER
from ..document.problem import Language
from ..text.format import Format

SUBTASK_LIMITS = ("rows", "cols", "length", "cases")  # the keys of `limit_values` that a subtask can tighten
_TEMPLATES = FOLDER / "packages"


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        variable_start_string="[[",  # a statement keeps {{name}} for its limits
        variable_end_string="]]",
        undefined=jinja2.StrictUndefined,
        extensions=["jinja2.ext.do"],
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["braces"] = lambda value: json.dumps(value).translate(str.maketrans("[]", "{}"))
    return environment


@functools.cache
def _table(name: str) -> dict[str, Any]:
    return yaml.safe_load((_TEMPLATES / name).read_text(encoding="utf-8"))


def render(template: str, /, **values: object) -> str:
    return _environment().get_template(template).render(values)


def words(language: Language) -> dict[str, str]:
    return _table("words.yaml")[language]


def has_statement(format: Format) -> bool:
    return format.id in _table("formats.yaml")["formats"]


def limit_values(format: Format) -> dict[str, object]:
    limits = {"cases": format.max_cases, "time": f"{format.time_limit:g}", "memory": format.memory_limit}
    return format.limits.bounds._asdict() | limits


def description(format: Format) -> dict[str, Any]:
    """The rules, layout and limits of a format that has a statement. formats.yaml explains the keys."""
    table, kind = _table("formats.yaml"), format.limits.kind
    return (
        {"kind": kind} | table[kind] | table["formats"][format.id] | format.limits.description() | limit_values(format)
    )
