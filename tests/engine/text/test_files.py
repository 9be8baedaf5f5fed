import contextlib
import os
import stat
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from gridwright.engine import GridwrightError
from gridwright.engine.text import input_text as source
from gridwright.engine.text.files import read_file, write_atomically

posix = pytest.mark.skipif(os.name != "posix", reason="links and modes work differently elsewhere")


@posix
def test_a_link_and_the_mode_survive_a_save(tmp_path):
    (target := tmp_path / "real").write_text("old")
    target.chmod(0o600)
    (link := tmp_path / "link").symlink_to(target)
    write_atomically(link, b"new")
    assert link.is_symlink() and target.read_text() == "new"
    assert stat.S_IMODE(target.stat().st_mode) == 0o600


def test_errors_name_the_file_and_the_cause(tmp_path):
    with pytest.raises(GridwrightError, match=r"Cannot write .*absent.*no such file or folder"):
        write_atomically(tmp_path / "absent/file", b"")
    with pytest.raises(GridwrightError, match=r"Cannot read .*absent.*no such file or folder"):
        read_file(tmp_path / "absent")


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "huge").open("wb") as file:
        file.truncate(513 << 20)
    with pytest.raises(GridwrightError, match="limit of 512 MB"):
        read_file(path)


@posix
def test_a_pipe_is_read_only_up_to_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "MAX_BYTES", 1 << 20)
    os.mkfifo(pipe := tmp_path / "pipe")

    def flood():
        with contextlib.suppress(BrokenPipeError):
            pipe.write_bytes(bytes(8 << 20))

    (writer := threading.Thread(target=flood)).start()
    with pytest.raises(GridwrightError, match="limit of 1 MB"):
        read_file(pipe)
    writer.join()


def test_what_killed_writes_left_is_cleared_and_nothing_else(tmp_path):
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        pass
    dead, old, live, other = (
        tmp_path / f".gridwright-{name}.tmp"
        for name in (f"{ended.pid}-{'a' * 12}", "b" * 12, f"{os.getpid()}-{'c' * 12}", "mine")
    )
    for path in (dead, old, live, other):
        path.write_text("draft")
    for path in (old, other):
        os.utime(path, (0, 0))
    write_atomically(tmp_path / "a.txt", b"a")
    assert set(tmp_path.iterdir()) == {live, other, tmp_path / "a.txt"}


def test_a_file_that_another_program_holds_for_a_moment_is_still_written(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(13, "in use")] * 3, Path.replace

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        replace(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    write_atomically(tmp_path / "a.txt", b"a")
    assert (tmp_path / "a.txt").read_bytes() == b"a" and not refusals
