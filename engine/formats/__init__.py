"""The judges' file formats: read, detect, write and answer. Importing this package does not load numba."""

from .answers import Answers
from .decoding import decode
from .errors import Cancelled, MisfitError, ReadError
from .format import CaseFile, Format
from .reading import AmbiguousFormat, read
from .registry import FORMATS, format_by_id, main_format_for, text_format_for
from .source import check_file_size

__all__ = [
    "FORMATS",
    "AmbiguousFormat",
    "Answers",
    "Cancelled",
    "CaseFile",
    "Format",
    "MisfitError",
    "ReadError",
    "check_file_size",
    "decode",
    "format_by_id",
    "main_format_for",
    "read",
    "text_format_for",
]
