"""Markdown as HTML and as TeX. Raw HTML and TeX stay text; only what is between dollars passes as mathematics."""

import functools
import html
import re
from collections.abc import Callable, Container
from itertools import groupby, pairwise
from xml.etree import ElementTree

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.dollarmath import dollarmath_plugin

_TEX = {letter: "\\" + letter for letter in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
    "×": r"$\times$",
    "≤": r"$\le$",
    "≥": r"$\ge$",
}
_SYMBOLS = {"le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "times": "×", "cdot": "·", "dots": "…", ",": " "}
_SCRIPTS = {"^": "sup", "_": "sub"}
# What stands before and after a node's children.
_AROUND = {
    "paragraph": ("", "\n\n"),
    "em": (r"\emph{", "}"),
    "strong": (r"\textbf{", "}"),
    "bullet_list": ("\\begin{itemize}\n", "\\end{itemize}\n\n"),
    "ordered_list": ("\\begin{enumerate}\n", "\\end{enumerate}\n\n"),
    "list_item": (r"\item{} ", ""),
    "blockquote": ("\\begin{quote}\n", "\\end{quote}\n\n"),
    "softbreak": ("\n", ""),
    "hardbreak": ("\\newline\n", ""),
    "hr": ("\\bigskip\n\n", ""),
}
# What Markdown takes as it is within a line: an escape, code, mathematics and a bare link.
_VERBATIM = r"\\.|(?P<ticks>`+)(?:[^\n]|\n(?!\n))+?(?P=ticks)|\$[^\s$](?:[^$\n]*[^\s$])?\$(?!\d)|<[a-z]+://[^\s<>]*>"
_ONLY_BOLD = re.compile(r"(\*\*|__)([^*_\n]{1,40})\1[:：]? *")


@functools.cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False)
    parser.add_render_rule("math_inline", lambda _, tokens, at, __, env: env["formula"](tokens[at].content, False))
    parser.add_render_rule(
        "math_block", lambda _, tokens, at, __, env: f"<p>{env['formula'](tokens[at].content, True)}</p>\n"
    )
    return parser


def _in_dollars(formula: str, is_block: bool) -> str:
    dollars = "$$" if is_block else "$"
    return dollars + html.escape(formula) + dollars


def as_italics(formula: str, is_block: bool) -> str:
    """A rough typesetting, for a preview that has no MathML."""
    text = re.sub(r"\\([a-z]+|,)", lambda name: _SYMBOLS.get(name[1], name[0]), html.escape(formula))
    text = re.sub(
        r"([_^])(?:\{([^{}]*)\}|(\w))", lambda s: "<{0}>{1}</{0}>".format(_SCRIPTS[s[1]], s[2] or s[3] or ""), text
    )
    return f"<i>{text}</i>"


def as_mathml(formula: str, is_block: bool) -> str:
    from latex2mathml.converter import convert_to_element

    try:
        root = convert_to_element(formula, display="block" if is_block else "inline")
    except Exception:  # its errors have no common base
        return f"<code>{_in_dollars(formula, is_block)}</code>"
    # The library's own writer would let a tag in the formula through.
    for element in root.iter():
        element.text = element.text and html.unescape(element.text)
        element.attrib = {key: value for key, value in element.items() if key not in ("href", "style")}
    return ElementTree.tostring(root, "unicode", short_empty_elements=False)


def as_html(markdown: str, formula: Callable[[str, bool], str] = _in_dollars) -> str:
    """Markdown as HTML. `formula` typesets the mathematics; by default that is left to the judge's page."""
    return _parser().render(markdown, {"formula": formula})


def as_tex(markdown: str, pictures: Container[str]) -> str:
    """Markdown as TeX. Of any picture but these, only the caption is kept."""
    return _tex(SyntaxTreeNode(_parser().parse(markdown)), pictures).strip()


def outside_code(pattern: str, replace: Callable[[re.Match[str]], str], markdown: str) -> str:
    """Like `re.sub`, but code and mathematics stay as they are. `^` matches at each line."""
    either = re.compile(f"(?P<verbatim>{_VERBATIM})|{pattern}", re.MULTILINE)
    blocks = (each.map for each in _parser().parse(markdown) if each.type in ("fence", "code_block", "math_block"))
    kept = {line for span in blocks if span for line in range(*span)}
    parts = []
    for is_kept, lines in groupby(enumerate(markdown.split("\n")), lambda line: line[0] in kept):
        text = "\n".join(line for _, line in lines)
        parts.append(text if is_kept else either.sub(lambda found: found["verbatim"] or replace(found), text))
    return "\n".join(parts)


def without_html(markdown: str) -> str:
    """The Markdown for a judge that would take `vector<int>` for a tag."""
    return outside_code(r"(?<!\]\()<", lambda _: "&lt;", markdown)


def sections(markdown: str) -> list[tuple[str, str, str]]:
    """Each heading's text, its Markdown, and the Markdown from it to the next. The first heading is empty.

    A line that is all bold counts as a heading, since people write them so.
    """
    tokens, lines = _parser().parse(markdown), markdown.split("\n")
    heads = [("", 0, 0)]
    for token, inside in pairwise(tokens):
        if token.type == "heading_open" and token.level == 0 and token.map:
            heads.append((inside.content, token.map[0], token.map[1]))
        elif token.type == "paragraph_open" and token.level == 0 and token.map:
            bold = ((_ONLY_BOLD.fullmatch(lines[line]), line) for line in range(*token.map))
            heads += ((title[2], line, line + 1) for title, line in bold if title)
    ends = [start for _, start, _ in heads[1:]] + [len(lines)]
    return [
        (title, "\n".join(lines[first:start]), "\n".join(lines[start:end]))
        for (title, first, start), end in zip(heads, ends, strict=True)
    ]


def text_as_tex(text: str) -> str:
    return re.sub(r"([-',])(?=\1)", r"\1{}", text.translate(str.maketrans(_TEX)))  # doubled, these would merge


def text_as_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]{}#|~^$]", lambda mark: f"&#{ord(mark[0])};", html.escape(text, quote=False))


def _tex(node: SyntaxTreeNode, pictures: Container[str]) -> str:
    inside = "".join(_tex(child, pictures) for child in node.children) if node.type != "table" else ""
    match node.type:
        case "text":
            return text_as_tex(node.content)
        case "code_inline":
            return rf"\texttt{{{text_as_tex(node.content)}}}"
        case "math_inline":
            return f"${node.content}$"
        case "math_block":
            return f"\\[{node.content}\\]\n\n"
        case "fence" | "code_block":
            code = node.content.replace(r"\end{verbatim}", r"\end {verbatim}")
            return f"\\begin{{verbatim}}\n{code}\\end{{verbatim}}\n\n"
        case "heading":
            return f"\\{'section' if node.tag <= 'h2' else 'subsection'}*{{{inside}}}\n\n"
        case "link":
            return f"{inside} ({text_as_tex(str(node.attrs['href']))})" if node.markup != "autolink" else inside
        case "image" if (name := str(node.attrs["src"])) in pictures:
            return rf"\includegraphics[width=0.6\textwidth,height=0.3\textheight,keepaspectratio]{{{name}}}"
        case "table":
            rows = [
                ["{" + _tex(cell, pictures) + "}" for cell in row.children]
                for part in node.children
                for row in part.children
            ]
            body = "".join(" & ".join(row) + " \\\\\n" for row in rows)
            return f"\\begin{{tabular}}{{{'l' * len(rows[0])}}}\n{body}\\end{{tabular}}\n\n"
    before, after = _AROUND.get(node.type, ("", ""))
    return before + inside + after
