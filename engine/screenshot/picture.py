"""The bytes of a picture file, as pixels."""

import contextlib
import io
import warnings

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from ..core.messages import GridwrightError, tr

Pixels = NDArray[np.uint8]  # shape (height, width, 3)

MAX_PIXELS = 40_000_000
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")


def load_picture(data: bytes) -> Pixels:
    """The first frame, upright and opaque."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.load()
            _turn_upright(image)
            return np.asarray(_opaque(_eight_bits(image)))
    except Image.DecompressionBombError:
        raise GridwrightError(
            tr("The picture has more than {most} million pixels. Crop it to the board.", most=MAX_PIXELS // 10**6)
        ) from None
    except Image.UnidentifiedImageError:
        raise GridwrightError(tr("This is not a readable PNG, JPEG, GIF, BMP, WebP or TIFF picture.")) from None
    except Exception as error:  # Pillow's decoders raise errors of many classes
        raise GridwrightError(tr("The picture is damaged and cannot be read.")) from error


def _turn_upright(image: Image.Image) -> None:
    # Damaged EXIF data is no reason to refuse sound pixels.
    with contextlib.suppress(Exception):
        ImageOps.exif_transpose(image, in_place=True)


def _eight_bits(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips deep greys at 255."""
    if not image.mode.startswith(("I", "F")):
        return image
    levels = np.nan_to_num(np.asarray(image, np.float32), posinf=0).clip(0)
    white = 65535 if image.mode.startswith("I;16") else float(levels.max()) or 1
    return Image.fromarray(np.rint(levels / white * 255).astype(np.uint8))


def _opaque(image: Image.Image) -> Image.Image:
    if not image.has_transparency_data:
        return image if image.mode == "RGB" else image.convert("RGB")
    image = image.convert("RGBA")
    flat = Image.new("RGB", image.size, _backdrop(image))
    flat.paste(image, mask=image)
    return flat


def _backdrop(image: Image.Image) -> str:
    """Of white, black and grey, the one that hides least of what is drawn."""
    small = image.resize((128, 128), Image.Resampling.NEAREST)
    counts = small.convert("L").histogram(small.getchannel("A"))
    hidden = {"white": sum(counts[-24:]), "black": sum(counts[:24]), "grey": sum(counts[104:152])}
    return min(hidden, key=hidden.__getitem__)
