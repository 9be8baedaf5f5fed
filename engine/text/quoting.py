"""Other people's text, made safe to show."""

_LONGEST_QUOTE = 40


def printable(text: str) -> str:
    """Safe to show on one line of a terminal."""
    return "".join(letter if letter.isprintable() else " " if letter.isspace() else "\ufffd" for letter in text)


def quoted(text: bytes | str) -> str:
    text = text if isinstance(text, str) else text[: 4 * _LONGEST_QUOTE + 4].decode(errors="replace")
    return f'"{printable(text[:_LONGEST_QUOTE])}{"..." * (len(text) > _LONGEST_QUOTE)}"'


def escaped(line: str) -> str:
    """A program's stray bytes must show, and must not steer a terminal."""
    return "".join(letter if letter.isprintable() or letter == "\t" else ascii(letter)[1:-1] for letter in line)
