"""Styles that stand for unseen games. Tune nothing on them, or the benchmark's figure for them means nothing."""

from .boards import Layer as L
from .boards import Style

HELD_OUT = {
    "toy": Style(
        "#d8d4cc",
        [L("round", 0.82, "#222"), L("round", 0.74, "#ff7a90", "#e02050"), L("disc", 0.4, "#fff9", blur=0.1)],
        [L("round", 0.82, "#222"), L("round", 0.74, "#766a88", "#554a66")],
        panel="#4a3d78",
        margin=0.5,
        aspect=1.25,
    ),
    "bulbs": Style(
        "#1b2430",
        [
            L("disc", 0.9, "#fd48", blur=0.1),
            L("box", 0.22, "#999", shift=(0, 0.28)),
            L("disc", 0.55, "#ffe45c", shift=(0, -0.08)),
        ],
        [L("box", 0.22, "#999", shift=(0, 0.28)), L("disc", 0.55, "#566", shift=(0, -0.08))],
    ),
    "flip": Style(
        "#e6e6e6",
        [L("box", 1, "#fff"), L("box", 1.02, "#999", line=0.02), L("diamond", 0.3, "#aaa", line=0.02)],
        [L("box", 1, "#4c4c4c"), L("box", 1.02, "#999", line=0.02), L("diamond", 0.3, "#aaa", line=0.02)],
    ),
    "neon": Style(
        "#08000f",
        [L("round", 0.8, "#f2c", line=0.12, blur=0.07), L("round", 0.78, "#fcf", line=0.04)],
        [L("round", 0.78, "#425", line=0.04)],
        page_fade="#201040",
    ),
    "paper": Style(
        "#faf8ef", [L("round", 0.87, "#edc22e")], [L("round", 0.87, "#cdc1b4")], panel="#bbada0", margin=0.07
    ),
    "check boxes": Style(
        "#fff",
        [L("round", 0.62, "#0075ff"), L("=v", 0.5, "#fff")],
        [L("round", 0.62, "#767676", line=0.04)],
        terminal=True,
    ),
    "radio": Style(
        "#ececec",
        [L("disc", 0.75, "#555", line=0.05), L("disc", 0.42, "#f60")],
        [L("disc", 0.75, "#555", line=0.05)],
    ),
    "marbles": Style(
        "#7a5230",
        [L("disc", 0.86, "#fff", "#bbb"), L("disc", 0.2, "#fff", blur=0.04, shift=(-0.15, -0.15))],
        [L("disc", 0.86, "#444", "#000"), L("disc", 0.2, "#fff9", blur=0.04, shift=(-0.15, -0.15))],
        page_fade="#a87c48",
    ),
    "gems": Style("#023", [L("diamond", 0.92, "#8ff", "#09c")], [L("diamond", 0.7, "#245", "#134")], frame="#4aa"),
    "windows": Style(
        "#0b1030",
        [L("box", 0.6, "#ffd970", "#f0a030"), L("=+", 0.9, "#321")],
        [L("box", 0.6, "#182040"), L("=+", 0.9, "#321")],
        panel="#5a3a30",
        margin=0.4,
        aspect=0.75,
    ),
    "handheld": Style(
        "#9bbc0f",
        [L("box", 0.9, "#0f380f"), L("box", 0.72, "#cadc6f")],
        [L("box", 0.9, "#0f380f"), L("dither", 0.72, "#306230")],
        cursor=(L("cross", 0.4, "#0f380f", line=0.06),),
    ),
    "cyan cards": Style("#282c34", [L("box", 1, "#00bcd4")], [L("box", 1, "#263238")], cursor=(L("box", 1, "#fff2"),)),
    "hairlines": Style("#fff", [L("box", 0.98, "#7fdb6a")], [L("box", 0.98, "#1d4d2b")], panel="#2f6f3f", margin=0.02),
    "keys": Style(
        "#f5f6fa",
        [L("round", 0.84, "#b37400", shift=(0, 0.05)), L("round", 0.84, "#ffb61e", shift=(0, -0.02))],
        [L("round", 0.84, "#1c2733", shift=(0, 0.05)), L("round", 0.84, "#3d5166", shift=(0, -0.02))],
        cursor=(L("disc", 0.2, "#f33"),),
    ),
    "soft relief": Style(
        "#e0e5ec",
        [L("round", 0.76, "#a3b1c6", blur=0.05, shift=(0.05, 0.05)), L("round", 0.76, "#ffd76a")],
        [L("round", 0.76, "#a3b1c6", blur=0.05, shift=(0.05, 0.05)), L("round", 0.76, "#e0e5ec")],
    ),
    "indicators": Style(
        "#2b2b2b",
        [L("round", 0.93, "#555", "#3a3a3a"), L("disc", 0.24, "#4f4")],
        [L("round", 0.93, "#555", "#3a3a3a"), L("disc", 0.24, "#131")],
    ),
    "sun and moon": Style(
        "#405080",
        [L("round", 0.92, "#8cf"), L("star", 0.7, "#fe0"), L("disc", 0.4, "#fc0")],
        [L("round", 0.92, "#113"), L("disc", 0.55, "#ccd"), L("disc", 0.45, "#113", shift=(0.12, -0.06))],
    ),
    "digits": Style("#300a24", [L("=1", 0.8, "#8ae234")], [L("=0", 0.8, "#888")], terminal=True),
    "brackets": Style("#0c0c0c", [L("=[X]", 0.7, "#ccc")], [L("=[  ]", 0.7, "#ccc")], aspect=1.6, terminal=True),
    "boxed text": Style(
        "#002b36",
        [L("box", 1.03, "#839496", line=0.03), L("box", 0.55, "#b58900")],
        [L("box", 1.03, "#839496", line=0.03)],
        aspect=1.4,
        labels=True,
        terminal=True,
    ),
    "red and green": Style("#fff", [L("box", 0.94, "#2ecc40")], [L("box", 0.94, "#8b1a1a")], frame="#000", margin=0.1),
    "halo": Style(
        "#222",
        [L("disc", 1.25, "#ff9a", blur=0.2), L("disc", 0.66, "#fff", "#ffe066")],
        [L("disc", 0.66, "#111"), L("disc", 0.7, "#555", line=0.03)],
        panel="#303438",
    ),
}
