"""Unpack an archive, and use each part of the product that needs a library or data of its own."""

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
from pypdf import PdfReader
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
        for step in (_solve, _read_gbk, _check, _export, _use_own_format, _write_page, _open_window):
            print(f"Trying to {step.__name__.strip('_').replace('_', ' ')}.", flush=True)
            step(run, folder)
        for screenshot in folder.glob("window.png"):
            shutil.copy(screenshot, archive.with_name(f"window-{system}.png"))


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


def _read_gbk(run: Run, folder: Path) -> None:
    """Telling the encoding needs chardet's data."""
    (folder / "灯 1.txt").write_text("name: 关灯游戏的第一关\n010\n111\n010\n", "gbk")
    printed = run("gridwright-cli", "convert", "--to", "lights-text", "灯 1.txt")
    _require("关灯游戏的第一关" in printed, f"A file in GBK was read as {printed!r}.")


def _check(run: Run, folder: Path) -> None:
    shutil.copy(ROOT / "tests/data/programs/snake.c", folder / "蛇 1.c")
    siblings = (ROOT / "tests/data/programs/siblings.py").read_text("utf-8")
    (folder / "灯 1.py").write_text(f"import sys; sys.argv[1:] = ['hdu4592']\n{siblings}", "utf-8")
    for format, source in (("poj1324", "蛇 1.c"), ("hdu4592", "灯 1.py")):
        printed = run("gridwright-cli", "check", "--format", format, "--seconds", "1", "--time-limit", "20", source)
        _require(printed.startswith("Accepted"), f"{source} got {printed!r}.")


def _export(run: Run, folder: Path) -> None:
    run("gridwright-cli", "package", "样例 1.in", "--target", "kattis", "--language", "zh", "-o", "题 1.zip")
    _require(_texts_in(folder / "题 1.zip", ".ans"), "The package holds no answers.")
    # Without its table of symbols, latex2mathml fails, and formulas are left as TeX.
    _require("<mo>≤</mo>" in _texts_in(folder / "题 1.zip", ".html"), "The statement's formulas are not MathML.")


def _use_own_format(run: Run, folder: Path) -> None:
    """Export a board of three states, and grade the package's own solution on it."""
    (folder / "三态 1.txt").write_text("states: 3\n02\n22\n", "utf-8")
    run("gridwright-cli", "package", "三态 1.txt", "--to", "own", "--target", "kattis", "-o", "题 2.zip")
    (folder / "解 1.cpp").write_text(_texts_in(folder / "题 2.zip", ".cc"), "utf-8")
    run("gridwright-cli", "grade", "--time-limit", "20", "题 2.zip", "解 1.cpp")


def _texts_in(archive: Path, suffix: str) -> str:
    with zipfile.ZipFile(archive) as package:
        return "".join(package.read(name).decode() for name in package.namelist() if name.endswith(suffix))


def _write_page(run: Run, folder: Path) -> None:
    run("gridwright-cli", "page", "样例 1.in", "-o", "页 1.html")
    page = (folder / "页 1.html").read_text("utf-8")
    _require(all(part in page for part in ('id="pack"', "addEventListener", "@media")), "The web page is not whole.")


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
    printed = PdfReader(folder / "worksheet.pdf").pages[-1].extract_text()
    _require("9" in printed and "答案" in printed, f"The worksheet's key reads {printed!r}.")
