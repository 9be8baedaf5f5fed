"""Unpack an archive, then solve, check, export and open the window with it."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from bundling.project import ROOT
from wine import prefix

Run = Callable[..., str]  # takes a launcher's name and its arguments, and gives what it printed

_HERE = Path(__file__).parent
_SAMPLE = ROOT / "assets/samples/poj1324/sample.in"
_SECONDS = 300  # a first start compiles the solvers


def try_archive(archive: Path, system: str) -> None:
    if system == "windows" and not prefix.find_wine():
        print("The bundle was NOT tried, since Wine is not installed.")
        return
    with tempfile.TemporaryDirectory(prefix="我的 程序 ") as scratch, _virtual_display():
        shutil.unpack_archive(archive, folder := Path(scratch))
        run = _runner(folder, system)
        for step in (_solve, _check, _export, _open_window):
            print(f"Trying to {step.__name__.strip('_').replace('_', ' ')}.", flush=True)
            step(run, folder)


@contextlib.contextmanager
def _virtual_display() -> Iterator[None]:
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        os.environ.pop(name, None)
    if not shutil.which("Xvfb"):
        yield
        return
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
            yield
        finally:
            server.terminate()


def _runner(folder: Path, system: str) -> Run:
    bundle = folder / "Gridwright"
    start, suffix, variables, spell = [], "", dict(os.environ), str
    if system == "windows":
        prefix.adapt(bundle / "python")
        start, suffix, variables, spell = [prefix.find_wine()], ".exe", prefix.variables("trial"), prefix.windows_path
    # The bundle must pay no heed to the last.
    variables |= {name: spell(folder / name) for name in ("GRIDWRIGHT_HOME", "GRIDWRIGHT_CACHE", "PYTHONHOME")}

    def run(name: str, *arguments: str) -> str:
        command = [*start, bundle / (name + suffix), *arguments]
        done = subprocess.run(command, cwd=folder, env=variables, input=b"", capture_output=True, timeout=_SECONDS)
        _require(done.returncode == 0, f"{name} ended with {done.returncode}: {done.stdout + done.stderr!r}")
        return done.stdout.decode()

    return run


def _require(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"The trial failed. {complaint}")


def _solve(run: Run, folder: Path) -> None:
    shutil.copy(_SAMPLE, folder / "样例 1.in")
    printed = run("gridwright-cli", "solve", "样例 1.in")
    _require(printed == "Case 1: 9\nCase 2: -1\n", f"The sample's answer is {printed!r}.")


def _check(run: Run, folder: Path) -> None:
    shutil.copy(ROOT / "tests/data/programs/snake.c", folder / "蛇 1.c")
    siblings = (ROOT / "tests/data/programs/siblings.py").read_text("utf-8")
    (folder / "灯 1.py").write_text(f"import sys; sys.argv[1:] = ['hdu4592']\n{siblings}", "utf-8")
    for format, source in (("poj1324", "蛇 1.c"), ("hdu4592", "灯 1.py")):
        printed = run("gridwright-cli", "check", "--format", format, "--seconds", "1", "--time-limit", "20", source)
        _require(printed.startswith("Accepted"), f"{source} got {printed!r}.")


def _export(run: Run, folder: Path) -> None:
    run("gridwright-cli", "package", "样例 1.in", "--target", "kattis", "-o", "题 1.zip")
    with zipfile.ZipFile(folder / "题 1.zip") as package:
        _require(any(name.endswith(".ans") for name in package.namelist()), "The package holds no answers.")


def _open_window(run: Run, folder: Path) -> None:
    if "DISPLAY" not in os.environ:
        print("The window was NOT tried, since Xvfb is not installed.")
        return
    packages = next(folder.rglob("site-packages"))
    shutil.copy(_HERE / "in_window.py", packages)
    start = packages / "bundle_start.py"
    start.write_text(start.read_text().replace("    sys.exit(", "    import in_window\n    sys.exit("))
    next(packages.glob("__pycache__/bundle_start.*")).unlink()
    run("gridwright", "样例 1.in")
    report = (folder / "report.txt").read_text("utf-8")
    _require(report == "9 moves, 取消, icon: True", f"The window says: {report}")
