"""Draw a board in a style: each look is a stack of layers."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageFont, ImageOps


@dataclass(frozen=True)
class Layer:
    """Lengths are shares of a cell."""

    shape: str  # box, round, disc, diamond, star, cross, bevel, dither, number, or "=" and a text
    size: float
    colour: str | tuple  # a tuple gives each cell one of its colours
    fade: str | None = None  # the colour at the rim of a disc, or at the foot of another shape
    line: float = 0  # above 0, only an outline is drawn
    blur: float = 0
    shift: tuple = (0, 0)


@dataclass(frozen=True)
class Style:
    page: str
    lit: list
    dark: list
    panel: str | None = None
    page_fade: str | None = None
    frame: str | None = None
    margin: float = 0.2
    aspect: float = 1  # a cell's width over its height
    cursor: tuple = ()  # layers over one cell
    labels: bool = False  # letters and numbers beside the board
    terminal: bool = False


@cache
def font(size):
    return ImageFont.load_default(max(5, round(size)))


def _star(x, y, reach):
    turns = np.arange(10) * np.pi / 5
    radii = reach * np.tile([1, 0.45], 5)
    return list(zip(x + radii * np.sin(turns), y - radii * np.cos(turns), strict=True))


def _stencil(layer, width, height, number):
    """The layer's shape on a tile of 2 x 2 cells, which leaves room for a glow."""
    fine = 3
    across, down = width * fine, height * fine
    stencil = Image.new("L", (2 * across, 2 * down))
    pen = ImageDraw.Draw(stencil)
    x, y, side = across * (1 + layer.shift[0]), down * (1 + layer.shift[1]), min(across, down)
    gap, reach = (1 - layer.size) * side / 2, layer.size * side / 2
    box = (x - across / 2 + gap, y - down / 2 + gap, x + across / 2 - gap - 1, y + down / 2 - gap - 1)
    line = max(fine, round(layer.line * side))
    ink = {"outline": 255, "width": line} if layer.line else {"fill": 255}
    match layer.shape:
        case "box" | "dither":
            pen.rectangle(box, **ink)
        case "round":
            pen.rounded_rectangle(box, side * 0.14, **ink)
        case "disc":
            pen.ellipse((x - reach, y - reach, x + reach, y + reach), **ink)
        case "diamond":
            pen.polygon([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)], **ink)
        case "star":
            pen.polygon(_star(x, y, reach), **ink)
        case "cross":
            pen.line((x - reach, y - reach, x + reach, y + reach), 255, line)
            pen.line((x - reach, y + reach, x + reach, y - reach), 255, line)
        case "bevel":
            pen.rectangle((*box[:2], box[2], box[1] + line), 255)
            pen.rectangle((*box[:2], box[0] + line, box[3]), 255)
        case _:
            text = str(number) if layer.shape == "number" else layer.shape[1:]
            pen.text((x, y), text, 255, font(layer.size * down), "mm")
    stencil = stencil.reduce(fine)
    if layer.shape == "dither":
        stencil = Image.fromarray(np.asarray(stencil) * (np.indices((2 * height, 2 * width)).sum(0) % 2 == 0))
    return stencil.filter(ImageFilter.GaussianBlur(layer.blur * side / fine)) if layer.blur else stencil


@cache
def _sprite(layer, colour, width, height, number):
    sprite = Image.new("RGBA", (2 * width, 2 * height), colour)
    if layer.fade:
        y, x = np.indices((2 * height, 2 * width))
        radial = np.hypot(x - width, y - height) / (layer.size * min(width, height) / 2)
        share = radial if layer.shape == "disc" else y / height - 0.5
        shade = Image.fromarray((share.clip(0, 1) * 255).astype(np.uint8))
        sprite = Image.composite(Image.new("RGBA", sprite.size, layer.fade), sprite, shade)
    opacity = ImageColor.getcolor(colour, "RGBA")[3] / 255
    sprite.putalpha(_stencil(layer, width, height, number).point(lambda value: round(value * opacity)))
    return sprite


def page(style, size):
    if not style.page_fade:
        return Image.new("RGB", size, style.page)
    return ImageOps.colorize(Image.linear_gradient("L").resize(size), style.page, style.page_fade)


def draw_board(picture, style, board, left, top, width, height, rng):
    rows, cols = board.shape
    pen, margin = ImageDraw.Draw(picture), round(style.margin * min(width, height))
    if style.panel or style.frame:
        box = (left - margin, top - margin, left + cols * width + margin - 1, top + rows * height + margin - 1)
        pen.rectangle(box, style.panel, style.frame, max(1, height // 30))
    if style.labels:
        for col in range(cols):
            place = (left + (col + 0.5) * width, top - height / 2)
            pen.text(place, chr(65 + col % 26), "#888", font(height / 2), "mm")
        for row in range(rows):
            pen.text((left - width / 2, top + (row + 0.5) * height), str(row + 1), "#888", font(height / 2), "mm")
    stacks = {cell: list(style.lit if board[cell] else style.dark) for cell in np.ndindex(rows, cols)}
    stacks[rng.integers(rows), rng.integers(cols)] += style.cursor
    for depth in range(max(map(len, stacks.values()))):
        for (row, col), stack in stacks.items():
            for layer in stack[depth : depth + 1]:
                colour = layer.colour if isinstance(layer.colour, str) else str(rng.choice(layer.colour))
                number = (row * cols + col) % 99 + 1 if layer.shape == "number" else 0
                sprite = _sprite(layer, colour, width, height, number)
                picture.paste(sprite, (left + col * width - width // 2, top + row * height - height // 2), sprite)
