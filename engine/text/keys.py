"""Lines such as ``wrap: true``, which look like a rule and are none. Left out, they would change the answer."""

import difflib
import re
from collections.abc import Sequence

from ..core.messages import sentences, tr
from .quoting import quoted

_MEANT = {
    r"(?:wrap|tor[ou]|cycl|periodic|border|boundar|edge)\w*": "edges: wrapped",
    r"goal|target|aim|win\w*|final|end|objective|want\w*": "goal: on",
    r"colou?rs|mod|modulus|levels": "states: 3",
    r"pattern|neighbou?r\w*|shape": "flips: x",
    r"hole|door|finish|destination": "exit: 1 1",
    r"title|label|id|author|note|comment|description": "name: …",
}
_OTHER_RULES = (
    r"exit|tail|states|colou?rs|mod|modulus|flips?|press\w*|moves?|clicks?|solution|pattern|neighbou?r\w*|rules?|holes"
)
_RULES = re.compile("|".join([*list(_MEANT)[:2], _OTHER_RULES]))


def names_a_rule(key: str, keys: Sequence[str]) -> bool:
    words = re.findall("[a-z]+", key)
    return any(_RULES.fullmatch(word) or difflib.get_close_matches(word, keys[1:], cutoff=0.75) for word in words)


def unknown_key(key: str, keys: Sequence[str]) -> str:
    """Why the line is refused, with the line that was likely meant."""
    meant = [line for pattern, line in _MEANT.items() if re.fullmatch(pattern, key) and line.partition(":")[0] in keys]
    meant = meant or [f"{close}: …" for close in difflib.get_close_matches(key, keys, 1, 0.7)]
    text = tr("There is no setting {key}. The settings are: {keys}.", key=quoted(key), keys=", ".join(keys))
    return sentences(text, tr("Did you mean {line}?", line=quoted(meant[0]))) if meant else text
