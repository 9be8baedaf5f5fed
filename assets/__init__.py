"""Files that ship with the program: icons, examples, translations and package templates."""

from pathlib import Path

FOLDER = Path(__file__).parent
