"""The rules of docs/architecture.md."""

import ast
import graphlib
from pathlib import Path

from gridwright.engine.registry import PUZZLE_TYPES

ROOT = Path(__file__).parents[1]
SOURCES = {
    path.relative_to(ROOT).with_suffix("").parts: path
    for top in ("engine", "gui")
    for path in (ROOT / top).rglob("*.py")
}


def imports(module, on_load_only=False):
    """The project's modules that it imports, and the top-level names of all others."""
    tree = ast.parse(SOURCES[module].read_text("utf-8"))
    for node in tree.body if on_load_only else ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name.partition(".")[0],) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = (*module[: -node.level] * bool(node.level), *filter(None, (node.module or "").split(".")))
            for alias in node.names:
                candidates = [(*base, alias.name), (*base, alias.name, "__init__"), base, (*base, "__init__")]
                yield next((name for name in candidates if name in SOURCES), base[:1])


def test_the_engine_imports_neither_qt_nor_the_window():
    assert {module for module in SOURCES for name in imports(module) if name[0] in ("PySide6", "gui")} <= {
        module for module in SOURCES if module[0] == "gui"
    }


def test_there_is_no_import_cycle():
    graph = {module: set(imports(module, on_load_only=True)) for module in SOURCES}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) > len(SOURCES)


def test_only_the_registries_and_the_formats_know_a_kind_from_outside():
    knowing = {
        module[:2]
        for module in SOURCES
        for name in imports(module)
        if name in SOURCES and name[1] in PUZZLE_TYPES and name[1] != module[1]
    }
    assert knowing == {("engine", "__init__"), ("engine", "kinds"), ("engine", "formats"), ("gui", "kinds")}


def test_kernels_call_only_what_their_cache_is_keyed_by():
    strays = [
        (module, name)
        for module in SOURCES
        if "kernels" in module
        for name in imports(module)
        if name in SOURCES and name[:-1] not in (module[:-1], ("engine", "jit"))
    ]
    assert strays == []
