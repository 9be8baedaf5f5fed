"""A format's statement, from the templates in assets/packages, with the user's words kept as text."""

import functools
import html
import re
from collections.abc import Callable
from pathlib import Path
from string import Template
from typing import Any

import yaml

from ...assets import FOLDER
from ..text.format import Format

TEMPLATES = FOLDER / "packages"

_TEX = {letter: "\\" + letter for letter in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
}


def _as_tex(text: str) -> str:
    return re.sub(r"([-',])(?=\1)", r"\1{}", text.translate(str.maketrans(_TEX)))  # doubled, these would merge


def _as_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]{}#|~^$]", lambda mark: f"&#{ord(mark[0])};", html.escape(text, quote=False))


_ESCAPES: dict[str, Callable[[str], str]] = {".tex": _as_tex, ".md": _as_markdown, ".html": html.escape}


def template(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")


@functools.cache
def _statements() -> dict[str, Any]:
    return yaml.safe_load(template("statements.yaml"))


def paragraphs(format: Format) -> dict[str, str]:
    """The rules, task, input and output, in plain text. Empty for a format that no judge uses."""
    own = _statements()["formats"].get(format.id)
    return {"rules": _statements()["rules"][format.limits.kind], **own} if own else {}


def statement(name: str, format: Format, title: str) -> str:
    escape = _ESCAPES[Path(name).suffix]
    fields = {"title": title, **paragraphs(format)}
    return Template(template(name)).substitute({key: escape(text) for key, text in fields.items()})
