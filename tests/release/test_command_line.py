"""The commands, flags and exit statuses of release 1.0. Lines may be added here, and never changed."""

import json
import signal
import subprocess
import sys
from importlib.metadata import entry_points

import pytest

from gridwright.engine.cli import cli
from support.command import COMMAND, run

# A flag, or a flag with "=" and its default if it takes a value, or "!" if that is required.
RELEASED = {
    "solve": "--format= --json --time-limit=10.0 --memory-limit=2048 --skip-broken -o= --output=",
    "convert": "--format= --to=! --beyond-limits --skip-broken -o= --output=",
    "package": "--format= --target=! -o=! --output=! --to= --title= --author= --time-limit= --memory-limit= "
    "--samples=1 --cases-per-file= --search-time=10.0 --search-memory=2048 --skip-broken",
    "generate": "--format=! --count= --seed=1 --hard --difficulty= --size= --length= --seconds=25.0 -o= --output=",
    "check": "--format=! --seed=1 --seconds=20.0 --save= --cases= --no-traps --flags= --time-limit= --memory-limit= "
    "--compare=",
    "formats": "",
}
FORMATS = """poj1324 zoj1361 hdu4592 njust1743 snake-text lights-text cf225d kattis-snake poj1222 poj3279 poj1681
poj1753 uva10309 acwing95 kattis-flipfive tatham-flip"""
LIGHTS = "2\n3\n4 3 2\n4\n1 0 0 0\n"


def spelled(option, flag):
    default = option.to_info_dict()["default"]
    return flag if option.is_flag else f"{flag}={'!' if option.required else '' if default is None else default}"


@pytest.mark.parametrize("command", RELEASED)
def test_every_flag_is_kept_and_no_new_one_is_required(command):
    options = [each for each in cli.get_command(None, command).params if each.param_type_name == "option"]
    offered, released = {spelled(each, flag) for each in options for flag in each.opts}, set(RELEASED[command].split())
    assert released <= offered
    assert not [flag for flag in offered - released if flag.endswith("!")]
    assert run(command, "-h").exit_code == 0


def test_both_commands_are_installed():
    assert callable(entry_points(group="console_scripts")["gridwright-cli"].load())
    assert callable(entry_points(group="gui_scripts")["gridwright"].load())
    assert run("--version").stdout.startswith("Gridwright ")


@pytest.mark.parametrize("format_id", FORMATS.split())
def test_every_format_keeps_its_id(format_id):
    assert run("generate", "--format", format_id, "--count", 1).exit_code == 0


@pytest.mark.parametrize("target", ["kattis", "flat", "fps"])
def test_every_target_makes_a_zip(target, tmp_path):
    assert run("package", "--target", target, "-o", tmp_path / "a.zip", "-", stdin=LIGHTS).exit_code == 0
    assert (tmp_path / "a.zip").read_bytes().startswith(b"PK")


def test_the_fields_of_a_json_line():
    lines = [json.loads(line) for line in run("solve", "--json", "-", stdin="@.H\n").stdout.splitlines()]
    released = {"case": 1, "status": "optimal", "moves": 2, "lower_bound": 2, "solution": "LL"}
    assert len(lines) == 1 and released.items() <= lines[0].items()
    assert json.loads(run("solve", "--json", "-", stdin="010\n111\n010\n").stdout)["solution"] == [[2, 2]]


def test_exit_statuses_0_to_3(tmp_path):
    (cases := tmp_path / "cases.in").write_text(LIGHTS)
    compare = ("check", "--format", "hdu4592", "--cases", cases, "--compare", "-")
    assert run(*compare, stdin="2\n-1\n").exit_code == run("solve", cases).exit_code == 0
    assert run(*compare, stdin="2\n7\n").exit_code == 1
    assert run("solve", "-", stdin="2\n3\n4 x 2\n").exit_code == run("solve", "--no-such-flag").exit_code == 2
    assert run("solve", "--time-limit", 0.01, "-", stdin=("1" * 79 + "\n") * 79).exit_code == 3


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGINT to send to one process")
@pytest.mark.parametrize(
    ("end", "status"),
    [(lambda child: child.send_signal(signal.SIGINT), 130), (lambda child: child.stdout.close(), 141)],
    ids=["Ctrl+C", "closed pipe"],
)
def test_exit_statuses_of_an_ended_run(tmp_path, end, status):
    (cases := tmp_path / "cases.in").write_text("100000\n" + "3\n4 3 2\n" * 100_000)
    with subprocess.Popen([*COMMAND, "solve", "--json", cases], stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        end(child)
        assert child.wait(60) == status
