"""The .exe files: pip's own launcher, which runs the zip at its end, with our icon."""

import io
import struct
import zipfile
from importlib import resources

import lief

from .project import ROOT
from .python import start_code

_ICON, _ICON_GROUP, _VERSION = 3, 14, 16  # kinds of resource
_HEADER = struct.Struct("<4xH")  # of an .ico file, with the count of its pictures
_ENTRY = struct.Struct("<8sII")  # a picture's shape, length and place


def launcher(command: str, console: bool) -> bytes:
    stub, python = ("t64.exe", "python.exe") if console else ("w64.exe", "pythonw.exe")
    with zipfile.ZipFile(script := io.BytesIO(), "w") as archive:
        archive.writestr("__main__.py", start_code(command))
    shebang = f"#!<launcher_dir>\\python\\{python} -I\n"
    return _with_our_icon(resources.files("distlib").joinpath(stub).read_bytes()) + shebang.encode() + script.getvalue()


def _with_our_icon(stub: bytes) -> bytes:
    icon = (ROOT / "assets/icons/gridwright.ico").read_bytes()
    (count,) = _HEADER.unpack_from(icon)
    group, pictures = icon[: _HEADER.size], []
    for shape, length, place in _ENTRY.iter_unpack(icon[_HEADER.size :][: count * _ENTRY.size]):
        pictures.append(icon[place : place + length])
        group += struct.pack("<8sIH", shape, length, len(pictures))
    program = lief.PE.parse(io.BytesIO(stub))
    if not (program and program.resources):
        raise ValueError("distlib's launcher has no resources")
    for kind in (_ICON, _ICON_GROUP, _VERSION):  # the last would have Explorer call it "Simple Launcher"
        program.resources.delete_child(kind)
    program.resources.add_child(_resources(_ICON, pictures))
    program.resources.add_child(_resources(_ICON_GROUP, [group]))
    program.optional_header.checksum = 0
    return program.write_to_bytes()


def _resources(kind: int, contents: list[bytes]) -> lief.PE.ResourceDirectory:
    folder = lief.PE.ResourceDirectory(kind)
    for number, content in enumerate(contents, 1):
        folder.add_child(lief.PE.ResourceDirectory(number)).add_child(lief.PE.ResourceData(list(content)))
    return folder
