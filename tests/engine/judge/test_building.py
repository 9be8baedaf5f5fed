import sys

import pytest

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.messages import GridwrightError
from gridwright.engine.document.problem import Solution
from gridwright.engine.judge import (
    MissingCompiler,
    Program,
    Verdict,
    check_one,
    compilers,
    default_flags,
    split_command,
)
from gridwright.engine.judge.grading import Contestant
from gridwright.engine.judge.runner import Command, console_python, open_runner
from gridwright.engine.reading import read
from gridwright.engine.registry import FORMATS
from support.programs import PROGRAMS, checked, needs, snake_program, written

SNAKE = (PROGRAMS / "snake.c").read_text()


def verdict_on_the_sample(program):
    return checked(program, seconds=0, time_limit=60).verdict


def with_main(first_line):
    return SNAKE.replace("int main(void) {", f"#include <stdlib.h>\nint main(void) {{\n{first_line}\n")


@needs("gcc")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_paths_and_sources_in_chinese(tmp_path, encoding):
    folder = tmp_path / "我的 程序 $HOME; 'x'"
    program = written(folder / "贪吃 蛇.c", f'// 广度优先搜索\n#include "beside.h"\n{SNAKE}', encoding)
    (folder / "beside.h").write_text("")
    assert verdict_on_the_sample(program) is Verdict.ACCEPTED
    assert sorted(path.name for path in folder.iterdir()) == ["beside.h", "贪吃 蛇.c"]


@needs("g++")
def test_old_cpp_is_built_by_the_old_standard(tmp_path):
    code = 'extern "C" int puts(const char*); int constexpr; int main() { puts("Case 1: 9\\nCase 2: -1"); }'
    report = checked(written(tmp_path / "old.cpp", code), seconds=0)
    assert report.verdict is Verdict.ACCEPTED
    assert "-std=gnu++98" in report.hints[-1]


@needs("gcc")
def test_a_compile_error_has_the_compilers_words(tmp_path):
    report = checked(written(tmp_path / "wide.c", "int main(void) {\n__int64 n = missing; }"))
    assert report.verdict is Verdict.COMPILE_ERROR
    assert report.details.startswith("wide.c:")
    assert "wide.c:2:" in report.summary and "missing" in report.summary
    assert "missing" in report.details and "__int64" not in report.details.splitlines()[0]


def test_a_python_syntax_error_is_a_compile_error(tmp_path):
    report = checked(written(tmp_path / "题 解.py", "\nprint 'old'"))
    assert report.verdict is Verdict.COMPILE_ERROR
    assert "line 2" in report.details and "SyntaxError" in report.summary


@needs("gcc")
def test_freopen_is_named_unless_it_is_kept_from_the_judge(tmp_path):
    line = 'freopen("in.txt", "r", stdin);'
    assert "freopen" in checked(written(tmp_path / "a.c", with_main(line))).hints[0]
    guarded = with_main(f"#ifndef ONLINE_JUDGE\n{line}\n#endif\n// {line}")
    assert verdict_on_the_sample(written(tmp_path / "a.c", guarded)) is Verdict.ACCEPTED
    otherwise_wrong = written(tmp_path / "a.c", "#define FAULT LOWER_CASE\n" + guarded)
    assert "freopen" not in str(checked(otherwise_wrong).hints)


@needs("gcc")
def test_flooding_a_file_is_an_output_limit(tmp_path):
    flood = 'freopen("out.txt", "w", stdout); for (;;) { fseek(stdout, 1 << 24, SEEK_CUR); puts(""); }'
    report = checked(written(tmp_path / "a.c", with_main(flood)))
    assert report.verdict is Verdict.OUTPUT_LIMIT
    assert "freopen" in report.hints[0]


@needs("gcc")
def test_pause_is_named(tmp_path):
    as_on_windows = '#define system(command) puts("Press any key to continue . . .")\n'
    code = as_on_windows + SNAKE.replace("    return 0;\n}", '    system("pause");\n    return 0;\n}')
    report = checked(written(tmp_path / "a.c", code))
    assert report.verdict is Verdict.WRONG_ANSWER
    assert "pause" in report.hints[0]


@needs("javac")
@pytest.mark.parametrize(
    "opening",
    ["package poj.snake; /* public class No */ public final class Main", "class A { public class B {} } class C"],
)
def test_java_from_a_file_of_any_name(tmp_path, opening):
    code = opening + '{ public static void main(String[] a) { System.out.println("Case 1: 9\\nCase 2: -1"); } }'
    assert verdict_on_the_sample(written(tmp_path / "my 解答.java", code)) is Verdict.ACCEPTED


@pytest.mark.parametrize(("name", "advice"), [("a.cpp", "C++ compiler"), ("a.c", "C++ compiler"), ("a.java", "JDK")])
def test_a_missing_compiler_says_what_to_install(tmp_path, monkeypatch, name, advice):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MissingCompiler) as error:
        checked(written(tmp_path / name, ""))
    assert advice in str(error.value)


def test_what_cannot_be_run_is_an_error_not_a_verdict(tmp_path):
    (tmp_path / "notes.txt").write_text("")
    for program, cause in [
        (Program.from_command([str(tmp_path / "absent")]), "not found"),
        (Program.from_command([str(tmp_path / "notes.txt")]), "cannot be run"),
        (Program.from_source(tmp_path / "absent.py"), "Cannot read"),
    ]:
        with pytest.raises(GridwrightError, match=cause):
            checked(program)
    with pytest.raises(GridwrightError, match="Give the command"):
        Program.from_source("a.rs")


def test_default_flags():
    assert "-DONLINE_JUDGE" in default_flags("A.CPP")
    assert default_flags("a.txt") == []


def test_split_command(tmp_path):
    assert split_command(r'"C:\My Code\a.exe" \\host\O\'Neil #1', windows=True) == [
        r"C:\My Code\a.exe",
        r"\\host\O\'Neil",
        "#1",
    ]
    assert split_command(r"./my\ a 'b c' $HOME | x", windows=False) == ["./my a", "b c", "$HOME", "|", "x"]
    (tmp_path / "a b").write_text("")
    assert split_command(f" {tmp_path / 'a b'} ") == [str(tmp_path / "a b")]
    with pytest.raises(GridwrightError, match="not closed"):
        split_command('"a')


def test_pythonw_gives_way_to_python(tmp_path, monkeypatch):
    (tmp_path / "python.exe").touch()
    monkeypatch.setattr(sys, "executable", str(tmp_path / "pythonw.exe"))
    assert console_python() == str(tmp_path / "python.exe")


def test_another_language_is_named_with_its_command(tmp_path):
    report = checked(written(tmp_path / "old.py", "print 1"))
    assert report.hints == ["old.py is Python 2. Give the command that runs it, such as: python2 old.py"]
    (pascal := tmp_path / "hello.pas").write_text("begin end.")
    with pytest.raises(GridwrightError, match=r"is Pascal.*fpc -O2 hello\.pas"):
        checked(Program.from_command([pascal]))


def test_a_compilers_words_are_read_in_its_own_encoding(tmp_path):
    words = "a.cpp(3): error C2065: 未声明的标识符，请检查拼写是否正确"
    speak = f"import sys; sys.stdout.buffer.write({words.encode('gbk')!r}); sys.exit(2)"
    with open_runner(Budget()) as runner:
        assert runner.run_compiler(Command([sys.executable, "-S", "-c", speak], tmp_path)) == (True, words)


def test_compilers_are_found_where_they_install(tmp_path, monkeypatch):
    tools = "Microsoft Visual Studio/2022/Community/VC/Tools/MSVC/14.40"
    places = [
        "msys64/ucrt64/bin/g++",
        "CodeBlocks/MinGW/bin/g++",
        "Dev-Cpp/MinGW64/bin/g++",
        f"{tools}/bin/Hostx64/x64/cl",
    ]
    for place in (*places, "Dev-Cpp/MinGW64/bin/gcc", "Windows Kits/10/Include/10.0.1/ucrt/stdio"):
        (path := tmp_path / (place + ".exe" * (sys.platform == "win32"))).parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o755)
    for name in ("ProgramFiles", "SystemDrive", "INCLUDE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("ProgramFiles(x86)", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    found = list(compilers.found_compilers())
    assert [each.path.with_suffix("") for each in found] == [tmp_path / place for place in places]
    assert compilers.compiler_for(True, found[2].path).path.stem == "gcc"
    command = found[3].command(tmp_path / "a.cpp", tmp_path / "a.exe", tmp_path, ["-O2", "-std=gnu++17", "-lm"])
    assert command.argv[-2:] == ["-O2", "/std:c++17"]
    assert str(tmp_path / "Windows Kits/10/Lib/10.0.1/ucrt/x64") in command.environment["LIB"]


@pytest.mark.parametrize(("target", "has_libm"), [("x86_64-pc-windows-msvc", False), ("x86_64-w64-windows-gnu", True)])
def test_clang_gets_the_flags_of_its_linker(tmp_path, monkeypatch, target, has_libm):
    monkeypatch.setattr(compilers, "_target_of", lambda _: target)
    clang = compilers.Compiler(tmp_path / "clang++.exe")
    words = clang.command(tmp_path / "a.cpp", tmp_path / "a.exe", tmp_path, ["-O2", "-lm"]).argv
    assert ("-lm" in words, "-Wl,/STACK:268435456" in words) == (has_libm, not has_libm)
    assert has_libm or not any("--stack" in word for word in words)


@needs("gcc")
def test_a_scratch_folder_in_chinese(tmp_path, monkeypatch):
    (scratch := tmp_path / "张三 临时").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    assert checked(snake_program(), seconds=0).verdict is Verdict.ACCEPTED


def test_a_stored_solution_is_run_and_not_a_file_of_its_name(tmp_path, monkeypatch):
    (tmp_path / "a.py").write_text("print(7)")
    monkeypatch.chdir(tmp_path)
    program = Contestant.of(Solution("a.py", "print(1)")).program(None)
    report = check_one(program, FORMATS["kattis-flipfive"], read("010\n111\n010\n")[0], Budget())
    assert report.verdict is Verdict.ACCEPTED
