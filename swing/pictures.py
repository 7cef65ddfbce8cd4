"""Turning an upload into a small JPEG that carries nothing but the picture."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import IO

from PIL import ExifTags, Image, ImageOps

from swing.rules.problems import Refusal

LARGEST_UPLOAD = 10 * 1024 * 1024
MOST_PIXELS = 50_000_000
LONGEST_SIDE = 1600
LARGEST_STORED = 500_000
PASSPORT_SIZE = (360, 450)

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
# The largest picture takes over 400 MB to decode, so they take turns.
_DECODER = ThreadPoolExecutor(1, "pictures")


def shrink(upload: IO[bytes], size: int) -> bytes:
    if size > LARGEST_UPLOAD:
        raise Refusal("Picture is larger than the limit of 10 MB.")
    try:
        # This reads only the header, so a refusal does not wait its turn.
        picture = Image.open(upload, formats=_FORMATS)
        if picture.width * picture.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        return _DECODER.submit(lambda: _within_the_limit(_upright(picture))).result()
    except Image.DecompressionBombError:
        raise Refusal("Picture has more than the limit of 50 megapixels.") from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal("Picture is not a whole JPEG, PNG, WebP or GIF file.") from None


def as_stored(jpeg: bytes) -> bytes:
    """A picture from one of our own files. It is encoded again only if it has gained metadata."""
    try:
        picture = Image.open(BytesIO(jpeg), formats=["JPEG"])
        if len(jpeg) > LARGEST_STORED or max(picture.size) > LONGEST_SIDE:
            raise ValueError
        is_bare = all(str(key).startswith(("jfif", "dpi")) for key in picture.info)
        # An eighth of the size is enough to find that it is whole.
        picture.draft("RGB", (1, 1))
        picture.load()
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise Refusal("is not a whole JPEG within 1,600 px and 500 kB.") from None
    return jpeg if is_bare and picture.mode == "RGB" else shrink(BytesIO(jpeg), len(jpeg))


def _within_the_limit(picture: Image.Image) -> bytes:
    while True:
        encoded = BytesIO()
        picture.save(encoded, "JPEG", quality=82)
        if encoded.tell() <= LARGEST_STORED:
            return encoded.getvalue()
        picture = ImageOps.scale(picture, 0.8)


def passport_photo(jpeg: bytes) -> bytes:
    """A light crop of a shrunk picture, for pages and print. A face is usually near the top."""
    picture = Image.open(BytesIO(jpeg))
    picture.draft("RGB", PASSPORT_SIZE)
    # A picture that must be enlarged has no fine detail for the slower filter to keep.
    is_small = picture.width < PASSPORT_SIZE[0] or picture.height < PASSPORT_SIZE[1]
    method = Image.Resampling.BILINEAR if is_small else Image.Resampling.BICUBIC
    photo = ImageOps.fit(picture, PASSPORT_SIZE, method, centering=(0.5, 0.25))
    encoded = BytesIO()
    photo.save(encoded, "JPEG", quality=80)
    return encoded.getvalue()


def _upright(picture: Image.Image) -> Image.Image:
    """At its stored size, the right way up, and on white where it was transparent."""
    if picture.mode == "I;16":
        # Converting would clip a scanner's 16-bit greys to white.
        picture = picture.point(lambda grey: grey / 257).convert("L")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    layer = picture.convert("RGBA")
    # `exif_transpose` gets this one tag. It would rewrite the others, and fail on a malformed one.
    layer.info.clear()
    orientation = ExifTags.Base.Orientation
    layer.getexif()[orientation] = picture.getexif().get(orientation, 1)
    ImageOps.exif_transpose(layer, in_place=True)
    paper = Image.new("RGB", layer.size, "white")
    paper.paste(layer, mask=layer)
    return paper
