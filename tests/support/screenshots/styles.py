"""The styles that the reader was tuned on."""

from .boards import Layer as L
from .boards import Style

RAINBOW = ("#f44", "#fc2", "#4e5", "#3cf", "#e6f")

STYLES = {
    "flat": Style("#fff", [L("box", 0.9, "#fc0")], [L("box", 0.9, "#444")]),
    "faint dark": Style("#14161c", [L("round", 0.88, "#39f")], [L("round", 0.88, "#22252d")]),
    "faint light": Style("#fafafa", [L("round", 0.96, "#38e")], [L("round", 0.8, "#e8e8e8")]),
    "close shades": Style("#202020", [L("box", 0.92, "#5a8a5a")], [L("box", 0.92, "#467046")]),
    "table": Style(
        "#fff", [L("box", 1, "#ff0"), L("box", 1.02, "#000", line=0.02)], [L("box", 1.02, "#000", line=0.02)]
    ),
    "black lines": Style("#eee", [L("box", 0.96, "#fff")], [L("box", 1, "#000")], panel="#000", margin=0.02),
    "gapless": Style("#89a", [L("box", 1, "#fe8")], [L("box", 1, "#234")]),
    "gapless framed": Style("#111", [L("box", 1, "#3d7")], [], frame="#777", margin=0.15),
    "lamps": Style("#333", [L("disc", 0.8, "#ffa", "#fa0")], [L("disc", 0.8, "#554", "#110")]),
    "touching lamps": Style("#fff", [L("disc", 1, "#e33")], [L("disc", 1, "#522")]),
    "small lamps": Style(
        "#0a0a0a", [L("disc", 0.6, "#f22", blur=0.1), L("disc", 0.3, "#fbb")], [L("disc", 0.3, "#411")]
    ),
    "glow": Style(
        "#101020", [L("round", 1.05, "#0ffc", blur=0.15), L("round", 0.8, "#aff")], [L("round", 0.8, "#234")]
    ),
    "soft": Style("#000", [L("disc", 0.7, "#fd6", blur=0.12)], [L("disc", 0.6, "#334", blur=0.05)]),
    "bevel": Style(
        "#c0c0c0",
        [L("box", 1, "#555"), L("bevel", 1, "#fff", line=0.07), L("box", 0.86, "#f33")],
        [L("box", 1, "#555"), L("bevel", 1, "#fff", line=0.07), L("box", 0.86, "#c0c0c0")],
    ),
    "shaded": Style("#223", [L("round", 0.9, "#fe9", "#d80")], [L("round", 0.9, "#667", "#223")], panel="#111"),
    "glass": Style("#62c", [L("round", 0.86, "#ffffffd0")], [L("round", 0.86, "#ffffff28")], page_fade="#f83"),
    "shadows": Style(
        "#eef",
        [L("round", 0.85, "#0008", blur=0.04, shift=(0.03, 0.05)), L("round", 0.85, "#f69")],
        [L("round", 0.85, "#0008", blur=0.04, shift=(0.03, 0.05)), L("round", 0.85, "#fff")],
    ),
    "numbers": Style(
        "#ddd",
        [L("box", 0.92, "#fd4"), L("number", 0.45, "#000")],
        [L("box", 0.92, "#667"), L("number", 0.45, "#fff")],
    ),
    "words": Style(
        "#f0f0f0",
        [L("round", 0.92, "#ccc"), L("=ON", 0.4, "#0b0")],
        [L("round", 0.92, "#ccc"), L("=off", 0.4, "#333")],
        aspect=1.5,
    ),
    "stars": Style("#124", [L("box", 0.94, "#347"), L("star", 0.7, "#fe4")], [L("box", 0.94, "#347")]),
    "outlines": Style("#000", [L("round", 0.8, "#fff")], [L("round", 0.8, "#fff", line=0.05)], frame="#fff"),
    "dither": Style("#000", [L("box", 0.86, "#fff")], [L("dither", 0.86, "#fff")]),
    "rainbow": Style("#181818", [L("round", 0.88, RAINBOW)], [L("round", 0.88, "#333")]),
    "hover": Style(
        "#123", [L("round", 0.9, "#fb1")], [L("round", 0.9, "#345")], cursor=(L("round", 0.9, "#ffffff30"),)
    ),
    "focus": Style(
        "#fff",
        [L("disc", 0.8, "#2b6")],
        [L("disc", 0.8, "#ccc")],
        cursor=(L("box", 1, "#04f", line=0.06), L("diamond", 0.25, "#000", shift=(0.15, 0.15))),
    ),
    "labelled": Style("#fdfdf5", [L("box", 0.9, "#f80")], [L("box", 0.9, "#358")], labels=True),
    "wide": Style("#262626", [L("box", 0.9, "#9e3")], [L("box", 0.9, "#444")], aspect=1.8),
    "letters": Style("#000", [L("=O", 0.8, "#ff5")], [L("=x", 0.8, "#777")], aspect=1.1, terminal=True),
    "hashes": Style("#1e1e1e", [L("=#", 0.8, "#ddd")], [L("disc", 0.16, "#ddd")], aspect=0.6, terminal=True),
    "blocks": Style(
        "#101014",
        [L("box", 1, "#c93"), L("disc", 0.25, "#89a", shift=(-0.1, -0.2))],
        [L("disc", 0.1, "#89a", shift=(-0.1, -0.2))],
        frame="#555",
        aspect=1.2,
        terminal=True,
    ),
}
