"""Mend C and C++ that an old judge took and today's compilers refuse. Every line keeps its number."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..core.messages import tr

_COMMENT_OR_STRING = re.compile(r"""//[^\n]*|/\*.*?\*/|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')""", re.DOTALL)
_HEADERS = {
    "string.h": "memset memcpy memcmp memmove strlen strcpy strncpy strcmp strncmp strcat strchr strstr strtok",
    "stdio.h": "printf scanf sprintf sscanf fprintf fscanf puts putchar getchar fgets freopen stdin stdout EOF",
    "stdlib.h": "malloc calloc realloc free exit atoi qsort abs rand srand system __int64",  # the last in MinGW
    "limits.h": "INT_MAX INT_MIN UINT_MAX LONG_MAX LLONG_MAX LLONG_MIN SHRT_MAX CHAR_BIT",
    "stdint.h": "uint8_t uint16_t uint32_t uint64_t int8_t int16_t int32_t int64_t",
    "math.h": "sqrt pow fabs floor ceil log",
    "ctype.h": "isdigit isalpha isspace toupper tolower",
    "algorithm": "sort reverse fill find unique lower_bound upper_bound next_permutation",
}
_TAKEN = ("y0", "y1", "yn", "j0", "j1", "jn", "index", "link", "pipe", "read", "write")  # by today's C library
_OLD_HEADER = re.compile(r"#[ \t]*include[ \t]*[<\"](iostream|fstream|iomanip)\.h[>\"]")
_VOID_MAIN = re.compile(r"\bvoid(\s+)main(\s*\(\s*(int\b)?)")
_DECLARING_LOOP = re.compile(r"\bfor\s*\(\s*((?:(?:unsigned|int|long|short|char|size_t)\s+)+)([^;:]*);")
_QUOTED = re.compile(r"""['‘“"`](\w+)['’”"]""")


@dataclass
class Mending:
    """A source text, and the changes that make it compile."""

    text: str
    prelude: str = ""  # to be included first
    notes: list[str] = field(default_factory=list)

    def mend_silent_faults(self) -> None:
        """Mend what would compile, and then go wrong on this computer alone."""
        if main := _VOID_MAIN.search(blank_comments_and_strings(self.text)):
            call = "old_main(count, words)" if main[3] else "old_main()"
            self.text = f"{self.text[: main.start()]}void{main[1]}old_main{main[2]}{self.text[main.end() :]}"
            self.text += f"\nint main(int count, char **words) {{ {call}; return 0; }}\n"
            self.notes.append(tr("void main is a Visual C++ 6 habit. Write int main, and return 0."))
        code = without_comments(self.text)
        if sys.platform != "win32" and re.search(r"%\d*I64|\b__int64\b", code):
            self.text = re.sub(r"(%\d*)I64", r"\1ll", self.text)
            if not re.search(r"#\s*define\s+__int64\b|\b__int64\s*;", code):  # or the program has seen to it
                self.text = re.sub(r"\b__int64\b", "long long", self.text)
            self.notes.append(tr("Only Windows knows __int64 and %I64d. Elsewhere, write long long and %lld."))

    def mend(self, complaints: str, is_cpp: bool) -> bool:
        """Mend what the compiler complained of, and return whether anything could be."""
        before = self.text, self.prelude
        faults = [
            (int(place[1]), name)
            for line in complaints.splitlines()
            if (place := re.match(r"[^:]*:(\d+):(?:\d+:)?(?! *(?:\d|note|warning))", line))
            for name in _QUOTED.findall(line)[:1] + re.findall(r"\b(\w+)(?:\W+| \[\d+\]\W+)redeclared", line)
        ]
        self._old_headers()
        self._missing_headers({name for _, name in faults}, is_cpp)
        self._taken_names(complaints)
        for line, name in sorted(set(faults), reverse=True):
            self._loop_variable(line, name)
        self.notes = list(dict.fromkeys(self.notes))
        return (self.text, self.prelude) != before

    def _old_headers(self) -> None:
        for name in _OLD_HEADER.findall(self.text):
            self.prelude += f"#include <{name}>\nusing namespace std;\n"
            note = tr("<{name}.h> is a Visual C++ 6 habit. Write #include <{name}> and using namespace std.", name=name)
            self.notes.append(note)
        self.text = _OLD_HEADER.sub("", self.text)

    def _missing_headers(self, unknown: set[str], is_cpp: bool) -> None:
        for header, names in _HEADERS.items():
            line, used = f"#include <{header}>", sorted(unknown.intersection(names.split()))
            if used and line not in self.prelude + self.text and (is_cpp or header.endswith(".h")):
                self.prelude += line + "\n"
                note = tr(
                    "Old compilers brought in {names} unasked. Today's need {line}.", names=", ".join(used), line=line
                )
                self.notes.append(note)

    def _taken_names(self, complaints: str) -> None:
        for name in _TAKEN:
            if re.search(rf"\b{name}\b.*(?:redeclared|different kind)|redefinition of \W{name}\W", complaints):
                self.text = re.sub(rf"\b{name}\b(?!\s*\()", f"{name}_", self.text)
                self.notes.append(tr("Today's C library has taken the name {name}. Rename yours.", name=name))

    def _loop_variable(self, line: int, name: str) -> None:
        """Move a loop variable's declaration to the start of its block, where Visual C++ 6 let it live on."""
        code = blank_comments_and_strings(self.text)
        use = sum(len(each) + 1 for each in code.split("\n")[:line])
        for loop in reversed(list(_DECLARING_LOOP.finditer(code, 0, use))):
            names = re.findall(r"(?:^|,)\s*(\w+)\s*(?==|,|$)", loop[2])
            block = next(_open_braces(code, loop.start()), None)
            if name in names and block is not None and _is_used_after(code, block, loop.end(), use, name):
                text, kind = self.text, " ".join(loop[1].split())
                inside = text[block + 1 : loop.start(1)] + "\n" * loop[1].count("\n") + text[loop.end(1) :]
                self.text = f"{text[: block + 1]}{kind} {','.join(names)};{inside}"
                note = tr(
                    "Using {name} after the for loop that declares it is a Visual C++ 6 habit. "
                    "Declare it before the loop.",
                    name=name,
                )
                self.notes.append(note)
                return


def _open_braces(code: str, place: int) -> Iterator[int]:
    """The opening braces of the blocks around this place, the innermost first."""
    opened: list[int] = []
    for brace in re.compile("[{}]").finditer(code, 0, place):
        opened[len(opened) - (brace[0] == "}") :] = [brace.start()] * (brace[0] == "{")
    return reversed(opened)


def _is_used_after(code: str, block: int, start: int, stop: int, name: str) -> bool:
    """Whether the name is used in the block, on the line that ends at `stop`."""
    start = max(start, code.rfind("\n", 0, stop - 1))
    return any(
        block in _open_braces(code, use.start()) for use in re.compile(rf"\b{name}\b").finditer(code, start, stop)
    )


def without_comments(code: str) -> str:
    return _COMMENT_OR_STRING.sub(lambda match: match[1] or " ", code)


def blank_comments_and_strings(code: str) -> str:
    """Replace comments and strings with spaces, so that everything else keeps its position."""
    return _COMMENT_OR_STRING.sub(lambda match: re.sub(".", " ", match[0]), code)
