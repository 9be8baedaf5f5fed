import html
import random
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
import yaml

from gridwright.engine.core.budget import Budget, Cancelled
from gridwright.engine.core.limits import Bounds
from gridwright.engine.core.messages import GridwrightError
from gridwright.engine.document.problem import Language, Problem
from gridwright.engine.document.puzzle_list import PuzzleList
from gridwright.engine.own_format import models_of, own_format
from gridwright.engine.packaging.build import build_package, targets_for
from gridwright.engine.packaging.statement import statement_of
from gridwright.engine.reading import read
from gridwright.engine.registry import FORMATS
from gridwright.engine.text.errors import MisfitError
from support import own_boards
from support.formats import fitting_entries, sample
from support.packages import contents, packaged

POJ = FORMATS["poj1324"]
JUDGES = pytest.mark.parametrize("format", [one for one in FORMATS.values() if one.is_judge], ids=lambda one: one.id)
TITLE = "<b>A & B</b> 100% \"蛇\" 'x' $y_1$ \\input{z} ]]> #1: *a* [b](c)"


def files_of(entries, format, target, **settings):
    return contents(packaged(entries, format, target, **settings).data)


def puzzles_in(tests, format):
    """Checks each answer file on the way."""
    for text, answer in tests:
        cases = read(text, format.id)
        assert format.answer(cases).text == answer
        yield from (entry.puzzle for entry in cases)


def test_targets():
    assert targets_for(POJ) == targets_for(FORMATS["hdu4592"]) == ["kattis", "hydro", "luogu", "flat", "fps"]
    assert targets_for(FORMATS["tatham-flip"]) == ["hydro", "luogu", "flat", "fps"]
    assert targets_for(FORMATS["snake-text"]) == []


@JUDGES
def test_flat_and_fps_hold_every_puzzle(format):
    entries = [fitting_entries(format, random.Random(seed), 1)[0] for seed in range(5)]
    puzzles, count = [entry.puzzle for entry in entries], 5 if format.max_cases == 1 else 3
    files = files_of(entries, format, "flat", cases_per_file=2)
    assert list(files) == [f"{number}.{suffix}" for number in range(1, count + 1) for suffix in ("in", "out")]
    assert list(puzzles_in(((files[f"{n}.in"], files[f"{n}.out"]) for n in range(1, count + 1)), format)) == puzzles

    (xml,) = files_of(entries, format, "fps", cases_per_file=2, samples=frozenset({3})).values()
    item = ElementTree.fromstring(xml).find("item")
    for group, expected in (("test", puzzles), ("sample", puzzles[3:4])):
        texts = ([element.text for element in item.findall(f"{group}_{side}")] for side in ("input", "output"))
        assert list(puzzles_in(zip(*texts, strict=True), format)) == expected
    assert (item.find("time_limit").attrib, float(item.findtext("time_limit"))) == ({"unit": "s"}, format.time_limit)
    assert (item.findtext("title"), int(item.findtext("memory_limit"))) == (format.problem, format.memory_limit)


def test_a_file_has_no_more_cases_than_the_judge_takes():
    files = files_of([read(sample("poj1681"))[0]] * 45, FORMATS["poj1681"], "flat")
    assert [files[f"{number}.in"].split()[0] for number in (1, 2, 3)] == ["20", "20", "5"]


def test_further_samples_of_a_one_case_format_are_shown():
    entries = [*read("1 4\n@123\n"), *read("1 4\n321@\n")]
    (xml,) = files_of(entries, FORMATS["cf225d"], "fps", samples=frozenset({0, 1})).values()
    assert "<pre>1 4\n321@\n</pre>" in ElementTree.fromstring(xml).findtext("item/hint")


def test_a_kattis_package_always_has_secret_data_and_no_two_equal_inputs():
    entries = [read(sample("poj1324"))[0]] * 3
    for count in (1, 3):
        files = files_of(entries[:count], POJ, "kattis", cases_per_file=1)
        answers = {name: text for name, text in files.items() if name.endswith(".ans")}
        assert answers == {
            "data/sample/sample1.ans": "Case 1: 9\n",
            "data/secret/secret1.ans": "Case 1: 9\nCase 2: 9\n",
        }


def test_the_users_words_stay_text():
    entries = read(sample("poj1324"))
    files = files_of(entries, POJ, "kattis", title=TITLE, author=TITLE + "\n\0")
    settings = yaml.safe_load(files["problem.yaml"])
    assert settings["name"] == settings["author"] == TITLE
    assert html.unescape(re.search("<h1>([^<]*)</h1>", files["problem.html"])[1]) == TITLE
    heading = files["problem.md"].splitlines()[0].removeprefix("# ")
    assert html.unescape(heading) == TITLE
    assert not re.search(r"[<>*_$\[\]\\]", heading)
    assert files["problem_statement/problem.en.tex"].splitlines()[0] == f"%% plainproblemname: {TITLE}"
    assert files["problem_statement/problem.en.tex"].splitlines()[1] == (
        r"\problemname{\textless{}b\textgreater{}A \& B\textless{}/b\textgreater{} 100\% "
        r"\textquotedbl{}蛇\textquotedbl{} 'x' \$y\_1\$ \textbackslash{}input\{z\} ]]\textgreater{} \#1: *a* [b](c)}"
    )
    assert all(text.endswith("\n") and "\r" not in text for text in files.values())
    item = ElementTree.fromstring(
        files_of(entries, POJ, "fps", title=TITLE + "\x1b\ud800", author=TITLE)["problem.xml"]
    )
    assert (item.findtext("item/title"), item.findtext("item/source")) == (TITLE, "")
    assert TITLE in html.unescape(hint := item.findtext("item/hint")) and "<b>" not in hint


@pytest.mark.parametrize("target", targets_for(POJ))
def test_the_same_input_gives_the_same_bytes(target, monkeypatch):
    cases = read(sample("poj1324"))
    first = packaged(cases, POJ, target)
    monkeypatch.setattr("time.time", lambda: 2e9)
    assert packaged(list(cases), POJ, target) == first


def test_an_undecided_puzzle_gets_no_answer_file():
    entries = read("name: Easy\n010\n111\n010\n\nname: Hard\n" + ("1" * 79 + "\n") * 79)
    with pytest.raises(GridwrightError, match='Case 2, "Hard"'):
        packaged(entries, FORMATS["tatham-flip"], "flat", cases_per_file=1, budget=Budget(0.05))


def test_a_misfit_is_named_by_its_place_in_the_whole_list():
    with pytest.raises(MisfitError, match="Case 3: "):
        files_of([*read(sample("poj1324")), *read("@.H")], POJ, "flat", cases_per_file=1)


def test_cancel_and_progress(monkeypatch):
    monkeypatch.setattr("gridwright.engine.core.budget._REPORT_INTERVAL", 0)
    cases, seen = read(sample("poj1324")), []
    budget = Budget(on_progress=lambda progress: seen.append(progress.fraction))
    packaged(cases, POJ, "flat", cases_per_file=1, budget=budget)
    assert (seen == sorted(seen), 0.5 in seen, seen[-1]) == (True, True, 1)
    budget.cancel()
    with pytest.raises(Cancelled):
        packaged(cases, POJ, "flat", budget=budget)


def test_what_the_importers_demand():
    entries = read(sample("poj1324"))
    usual, tight = packaged(entries, POJ, "kattis"), packaged(entries[:1], POJ, "kattis", memory_limit=128)
    settings = [yaml.safe_load(contents(package.data)["problem.yaml"]) for package in (usual, tight)]
    assert (settings[0]["limits"], usual.notes) == ({"memory": 256}, [])
    assert "turns Java off" in tight.notes[0]
    assert settings[0]["uuid"] == settings[1]["uuid"]
    assert POJ.write(entries[:1]) in contents(usual.data)["problem.md"]
    assert "Hydro judges at most" in packaged(list(entries) * 7, POJ, "fps", cases_per_file=1).notes[0]
    assert "problem2pdf" in packaged(entries, POJ, "kattis", title="蛇").notes[0]
    limit = ElementTree.fromstring(files_of(entries, POJ, "fps", time_limit=1.5)["problem.xml"]).find("item/time_limit")
    assert (limit.text, limit.attrib) == ("1500", {"unit": "ms"})
    named = replace(read(sample("uva10309"))[0], name="n" * 300)
    assert len(files_of([named], FORMATS["uva10309"], "flat")["1.in"].split()[0]) == 100


STATEMENT = """A *snake* of $L \\le {{length}}$ costs $5 or $6, 100% <script>x</script> \\input{a}\x07

## 输入格式

- one
- `two_`

| a | b |
|---|---|
| 1 | [2] |

## Output

Print it.
"""


def test_the_setters_statement_follows_the_limits_and_keeps_text_as_text():
    own = {"statement": STATEMENT, "bounds": Bounds(9, 9, 5), "uuid": "u", "cases_per_file": 3}
    entries = read(sample("poj1324"))
    files = files_of(entries, POJ, "kattis", **own)
    tex = files["problem_statement/problem.en.tex"]
    assert r"A \emph{snake} of $L \le 5$ costs \$5 or \$6, 100\% \textless{}script" in tex
    assert r"\textbackslash{}input\{a\}" in tex and r"\item{} \texttt{two\_}" in tex and "{1} & {[2]}" in tex
    assert "<em>snake</em> of <math" in files["problem.html"] and "<script>" not in files["problem.html"]
    assert "= 9, 9, 5, 3 " in files["input_validators/validate.py"]
    item = ElementTree.fromstring(files_of(entries, POJ, "fps", **own)["problem.xml"]).find("item")
    assert ("<li>one</li>" in item.findtext("input"), item.findtext("output")) == (True, "<p>Print it.</p>\n")


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("name", [*own_boards.NAMES, *(one.id for one in FORMATS.values() if one.is_judge)])
def test_our_statement_states_the_setters_limits(name, language):
    format = FORMATS.get(name) or own_format(models_of(own_boards.boards(name)))
    problem = replace(Problem.new(format, 1), bounds=Bounds(37, 37, 7), cases_per_file=43, language=language)
    text = statement_of(problem)
    assert "{{" not in text + statement_of(replace(problem, uuid="", bounds=None))
    assert ("## 输入格式" in text, "## Input" in text) == (language == "zh", language == "en")
    assert ("37" in text, "43" in text) == (format.limits.any_size, not format.syntax.single)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("four states on a torus", ["one of 4 states", "The edges wrap"]),
        ("hexagons", ["a hole instead, which cannot be pressed and never changes.\n"]),
        ("one target", ["```\n111\n0_0\n```"]),
        ("one wiring", ["| $(1, 1)$ | $(1, 2)$ with step 2, $(2, 2)$ with step 3 |", "$n = 2$ and $m = 3$"]),
        (
            "every rule",
            ["$s$ (one of 2, 3, 8, 9)", "\n4. Pressing a cell changes that cell and those that touch it", "not shield"],
        ),
        ("snakes on the corner", ["which is at $(1, 1)$", "may enter the cell that the tail leaves"]),
    ],
)
def test_an_own_statement_has_the_shared_rules(name, words):
    text = statement_of(Problem.new(own_format(models_of(own_boards.boards(name))), 1))
    assert [each for each in words if each not in text] == []


def test_narrower_limits_hold_for_an_imported_file_too():
    problem = Problem("poj1324", bounds=Bounds(4, 4, 8))
    with pytest.raises(MisfitError, match="the limit is 4 × 4"):
        build_package(PuzzleList.imported(read(sample("poj1324"))), problem, Budget())
