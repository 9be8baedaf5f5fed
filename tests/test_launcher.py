import importlib.util
import os
import sys
from pathlib import Path

import pytest

from gridwright.gui.system.installation import debian_package, input_method_variables

ROOT = Path(__file__).parents[1]
spec = importlib.util.spec_from_file_location("launcher", ROOT / "run.py")
launcher = importlib.util.module_from_spec(spec)
with pytest.MonkeyPatch.context() as patch:
    patch.syspath_prepend(ROOT)
    spec.loader.exec_module(launcher)

PACKAGES = {
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libEGL.so.1": "libegl1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libglib-2.0.so.0": "libglib2.0-0",
}


def test_libraries_map_to_their_debian_packages():
    assert {library: debian_package(library) for library in PACKAGES} == PACKAGES


@pytest.fixture
def debian(monkeypatch):
    """A system that lacks a library until any command is run. Lists those commands."""
    ran = []
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(launcher, "missing_libraries", lambda *_: [] if ran else ["libEGL.so.1"])
    monkeypatch.setattr(launcher.shutil, "which", lambda name: name in ("apt-get", "sudo"))
    monkeypatch.setattr(launcher.subprocess, "call", ran.append)
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    return ran


def test_root_installs_at_once(debian, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    launcher.provide_libraries("xcb")
    assert debian[-1] == ["apt-get", "install", "-y", "libegl1"]


def test_others_are_asked_first(debian, monkeypatch):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _prompt: "y")
    launcher.provide_libraries("xcb")
    assert debian[-1] == ["sudo", "apt-get", "install", "-y", "libegl1"]


@pytest.mark.parametrize("terminal", [False, True])
def test_without_consent_it_prints_the_command(debian, monkeypatch, capsys, terminal):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: terminal)
    monkeypatch.setattr("builtins.input", lambda _prompt: "")
    with pytest.raises(SystemExit):
        launcher.provide_libraries("xcb")
    assert "sudo apt-get update && sudo apt-get install -y libegl1" in capsys.readouterr().out
    assert debian == []


@pytest.mark.parametrize(
    ("given", "plugins", "modules"),
    [
        ("QT_IM_MODULE=fcitx", "ibus", "ibus"),
        ("QT_IM_MODULE=fcitx5 WAYLAND_DISPLAY=w", "ibus", "ibus"),
        ("QT_IM_MODULE=fcitx QT_IM_MODULES=wayland;fcitx", "ibus", "wayland;ibus"),
        ("XMODIFIERS=@im=fcitx", "ibus", "ibus"),
        ("XMODIFIERS=@im=fcitx WAYLAND_DISPLAY=w", "ibus", None),
        ("XMODIFIERS=@im=fcitx QT_IM_MODULE=compose", "ibus", None),
        ("QT_IM_MODULE=ibus", "ibus", None),
        ("QT_IM_MODULE=fcitx", "ibus fcitx5", None),
        ("QT_IM_MODULE=fcitx", "", None),  # a distribution's PySide6 uses the system's plugins
    ],
)
def test_fcitx_is_reached_through_ibus_where_it_has_no_plugin(tmp_path, monkeypatch, given, plugins, modules):
    (folder := tmp_path / "Qt/plugins/platforminputcontexts").mkdir(parents=True)
    for plugin in plugins.split():
        (folder / f"lib{plugin}platforminputcontextplugin.so").touch()
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", dict(pair.split("=", 1) for pair in ["DISPLAY=:0", *given.split()]))
        variables = input_method_variables(tmp_path)
    assert variables == ({"QT_IM_MODULES": modules, "IBUS_USE_PORTAL": "1"} if modules else {})
