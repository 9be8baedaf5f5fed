"""From lines of text to a table of strings, without the comments, prompts, declarations and rulers around it."""

import re
from collections.abc import Collection, Iterator, Mapping

from ..tidying import NARROW, ZERO_WIDTH
from ..titles import Keys
from .literals import line_rows, literal_rows, opens_literal
from .rows import Row, cells_in, has_words, unwrapped

_NARROWED = (
    NARROW | dict.fromkeys(map(ord, ZERO_WIDTH + "\ufe0e\ufe0f\u20e3"), "") | dict.fromkeys(map(ord, "│┃║"), "|")
)
_NARROWED |= dict.fromkeys(map(ord, "“”"), '"') | dict.fromkeys(map(ord, "‘’"), "'")
_COMMENT = re.compile(
    r"""(?:^|(?<=[\s,;\]}]))
    (?: (?P<marked>(?:\#+\ |%\ |--\ |<-+\ (?!.*\()|←|;;\ |\#(?![A-Z/0]+[!?])(?=[A-Za-z]{3})).*  # but not #REF!
          | \( (?![^(),]*\)\s*\S) [^(),]* \) \s*$ )
      | //.* | /\*.*?\*/ | (?<=[\]}][,\ ])\ *\#\ .* )""",
    re.VERBOSE,
)
_FURNITURE = re.compile(
    r"""^\s*(?:>>>?|\w+>|In\ ?\[\d*\]:)\ (?:[^\W\d]\w*\s*$)? | ^\s*Out\[\d*\][:=]  # a prompt, and a name typed at it
      | ^\s*>(?:\ ?>)*(?:\ |$) | ^\s*[-*•]\ (?=[\["']|\d\d)  # a quoting mark, or a bullet
      | (?:\w?"{3}|'{3})(?![",]) | (?<=["'])\.(?:split|strip)\w*\(.*  # round a long string
      | ^\s*`;?\s*$ | (?<==\ )`$  # the same in JavaScript
      | \\n(?="\s*[+;,)]?\s*$) | (?<=")\s*\+\s*$  # between its lines
      | \\(?:begin|end)\{\w+\*?\}(?:\{[lcr|]+\})? | \\hline | \\\\\s*$ | ^\$\$\s*$  # TeX
      | ^sep=.$ | \b0b(?=[01]{2})""",
    re.VERBOSE,
)
_R_INDEX = re.compile(r"\[(?:,(\d+)|(\d+),)\]")
_KEY = re.compile(
    r"""\s*(?: \$?([^\W\d][^=(){}"]{0,100}?) \s* (:?=|<-)
             | ["'*]*([^\W\d][\w .<>&\[\]#-]{0,60}?)["'*]*\ ?(:)(?!//|:|\w+:)\**
             | ((?:row\ ?)?\d{1,4}(?:[:)]|\.(?!\ +\d\.))|row\ ?\d{1,4})(\ ) )\ ?""",
    re.VERBOSE | re.IGNORECASE,
)
INPUT_KEYS = ("input", "输入")
_NUMBER_AND_MORE = re.compile(r"(\d+)[,;] *(?=\w+ *[:=])")
_CLOSING = re.compile(r"\s*[})];?\s*")  # of a block of code
_RULER = re.compile(
    r"(?=.*(?:[\u2500-\u257f]|\+-|-:|:-|==|\| ---)|(?>.*?--)(?>.*?\|).*--|\s*+-{3,}+\s*$)[\s|+:=\u2500-\u257f-]*"
)
_DASHED_ROWS = re.compile(r"-+(?:\|-+)+")
_LABEL_AND_FRAME = re.compile(r"\s*\w+ *\|.*\|\s*")


def table_rows(lines: Mapping[int, str], keys: Keys) -> list[Row]:
    """The rows of these lines, which are by number. A line whose key is one of `keys` is a setting."""
    texts = _cleaned({number: line.translate(_NARROWED) for number, line in lines.items()}, keys.names)
    rows: list[Row] = []
    for number, text in (following := iter(texts.items())):
        key = text.partition(":")[0].strip().lower()
        if key in keys.names and ":" in text:
            rows.append(Row(number, re.split("[:：]", lines[number], maxsplit=1)[1], key=key, is_setting=True))
        else:
            rows += _rows_from(number, text, texts, following)
    while rows and not (rows[-1].cells or rows[-1].key):
        rows.pop()
    for row in rows:
        row.is_header = row.line + 1 in lines and _is_only_ruler(lines, row.line + 1)
        key, value = row.key.rstrip("="), unwrapped(row.text).removesuffix(".0")
        if key in keys.names and row.cells and not row.is_item and (key == row.key or keys.may_be_rule(key, value)):
            row.key, row.text, row.cells, row.is_setting = key, value.strip('"'), [], True
    return rows


def _cleaned(texts: dict[int, str], keys: Collection[str]) -> dict[int, str]:
    """A line that was only a comment or a ruler is dropped."""
    whole = "\n".join(texts.values())
    barred = [text for text in texts.values() if "|" in text and not _RULER.fullmatch(text)]
    has_labels = len(barred) > 1 and all(map(_LABEL_AND_FRAME.fullmatch, barred))
    # Marks that could be cells are taken off only where the rest of the text shows what they are.
    prefix = r"\.\.\. " if ">>> " in whole else "" if re.search(r"(?m)^ *+(?!//|# \d|\w+: \w)\S", whole) else "(?://|#)"
    is_from_r, is_tex, cleaned = "[,1]" in whole, "\\begin" in whole, {}
    for number, text in texts.items():
        text = re.sub(rf"^\s*{prefix}", "", text) if prefix else text
        text = _R_INDEX.sub(r"r\1\2", text) if is_from_r else text.replace("&", ",") if is_tex else text
        text = _FURNITURE.sub("", text)
        if "-|-" in text and " |" in texts.get(number - 1, "") and not text.strip("|-"):
            continue  # Markdown's shortest ruler
        is_setting = text.partition(":")[0].strip().lower() in keys
        bare = text if is_setting else _without_comment(text)
        # Away from any table, ---|--- is a board of dark cells.
        is_board = _DASHED_ROWS.fullmatch(bare) and not any("|" in texts.get(number + step, "") for step in (-1, 1))
        if (bare == text or bare.strip()) and (is_board or not (barred and _RULER.fullmatch(bare))):
            cleaned[number] = "|" + bare if has_labels and "|" in bare else bare
    return cleaned


def _without_comment(text: str) -> str:
    """Most comment marks could be cells too, so they need words after them."""
    if not re.search(r"[^\W\d_]{2}|//|/\*|[\]}][, ]+#", text):
        return text
    return _COMMENT.sub(lambda comment: comment[0] if comment["marked"] and not has_words(comment[0]) else "", text)


def _is_only_ruler(lines: Mapping[int, str], number: int) -> bool:
    above, own, below = (
        "|" in (text := lines.get(number + step, "")) and _RULER.fullmatch(text) for step in (-2, 0, 2)
    )
    return bool(own and not above and not below and "+" not in lines[number])


def _rows_from(number: int, text: str, texts: Mapping[int, str], following: Iterator[tuple[int, str]]) -> list[Row]:
    """The rows that begin on this line. The key of an assignment ends in "=", since code is no title."""
    rows, key = [], ""
    while keyed := _KEY.match(text):
        name, sign = filter(None, keyed.groups())
        key, text = name.strip().lower() + "=" * (sign not in ": "), text[keyed.end() :]
        if key in INPUT_KEYS and _KEY.match(text):  # the next key would hide that an example begins here
            rows.append(Row(number, key=key))
        if more := _NUMBER_AND_MORE.match(text):
            rows.append(Row(number, more[1], cells_in(more[1]), key))
            key, text = "", text[more.end() :]
    if _CLOSING.fullmatch(text):
        return [Row(number)]
    if opens_literal(text):
        return rows + literal_rows(Row(number, text, key=key), following)
    # Rows joined by a slash are a board. Other joins count only where no line beside them is like that.
    beside = (texts.get(number + step, texts.get(number + 2 * step, "")) for step in (-1, 1))
    if not key and "/" not in text and any(_is_alike(text, other) for other in beside):
        return [*rows, Row(number, text, cells_in(text))]
    return rows + line_rows(number, text, key)


def _is_alike(text: str, other: str) -> bool:
    has_same_mark = any(mark in text.strip(" ") and mark in other.strip(" ") for mark in "|\t;, ")
    return has_same_mark and not has_words(other)
