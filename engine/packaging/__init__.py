"""Zips that a judge can import. The same puzzles and settings always give the same bytes."""

from .build import TARGETS, build_package, targets_for
from .data import UndecidedCases
from .spec import PackageSpec

__all__ = ["TARGETS", "PackageSpec", "UndecidedCases", "build_package", "targets_for"]
