"""The jobs that open a picture. They are for a worker: `swing.pictures.uploads` is the way in."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageOps
from pillow_heif import register_heif_opener

from swing.rules.basics.problems import Refusal

LONGEST_SIDE = 1600
LARGEST_STORED = 500_000
LONGEST_SIDE_OF_A_MAP = 4000
LARGEST_MAP = 4_000_000
PASSPORT_SIZE = (360, 450)
FACE_SIZE = (240, 240)
MOST_MEGAPIXELS = 65
# Only a JPEG can be decoded at a fraction of its size.
MOST_MEGAPIXELS_IN_A_JPEG = 200

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "HEIF")
_DAMAGED = (OSError, SyntaxError, ValueError, EOFError, RuntimeError)
_SRGB = ImageCms.createProfile("sRGB")

register_heif_opener()
# Pillow's own limit is below a phone's largest photograph.
Image.MAX_IMAGE_PIXELS = None


def shrink(source: bytes | Path, largest: int = LARGEST_STORED, is_map: bool = False) -> bytes:
    """A map's lettering is better a little rough than small."""
    side, qualities = (LONGEST_SIDE_OF_A_MAP, (82, 68, 50)) if is_map else (LONGEST_SIDE, (82,))
    try:
        file = BytesIO(source) if isinstance(source, bytes) else source
        with Image.open(file, formats=_FORMATS) as picture:
            _check_pixels(picture)
            return _within_the_limit(_as_seen(picture, side), largest, qualities)
    except _DAMAGED:
        raise Refusal("Picture is not a whole JPEG, HEIC, PNG, WebP or GIF file.") from None


def as_stored(jpeg: bytes, is_map: bool = False) -> bytes:
    side, largest = (
        (LONGEST_SIDE_OF_A_MAP, LARGEST_MAP) if is_map else (LONGEST_SIDE, LARGEST_STORED)
    )
    try:
        picture = Image.open(BytesIO(jpeg), formats=["JPEG"])
        if len(jpeg) > largest or max(picture.size) > side:
            raise ValueError
        is_bare = all(str(key).startswith(("jfif", "dpi")) for key in picture.info)
        # An eighth of the size is enough to find that it is whole.
        picture.draft("RGB", (1, 1))
        picture.load()
    except _DAMAGED:
        raise Refusal(
            f"is not a whole JPEG within {side:,} px and {largest // 1000:,} kB."
        ) from None
    return jpeg if is_bare and picture.mode == "RGB" else shrink(jpeg, largest, is_map)


def passport_photo(jpeg: bytes, size: tuple[int, int] = PASSPORT_SIZE) -> bytes:
    """A face is usually near the top."""
    picture = Image.open(BytesIO(jpeg))
    picture.draft("RGB", size)
    # A picture that must be enlarged has no fine detail for the slower filter to keep.
    is_small = picture.width < size[0] or picture.height < size[1]
    method = Image.Resampling.BILINEAR if is_small else Image.Resampling.BICUBIC
    photo = ImageOps.fit(picture, size, method, centering=(0.5, 0.25))
    encoded = BytesIO()
    photo.save(encoded, "JPEG", quality=80)
    return encoded.getvalue()


def _check_pixels(picture: Image.Image) -> None:
    # Pillow calls a JPEG an MPO if a phone has put a depth map or a brighter copy after it.
    most = MOST_MEGAPIXELS_IN_A_JPEG if picture.format in ("JPEG", "MPO") else MOST_MEGAPIXELS
    if picture.width * picture.height > most * 1_000_000:
        raise Refusal(f"Picture has more than the limit of {most} megapixels. Save a smaller copy.")


def _within_the_limit(picture: Image.Image, largest: int, qualities: tuple[int, ...]) -> bytes:
    while True:
        for quality in qualities:
            encoded = BytesIO()
            picture.save(encoded, "JPEG", quality=quality)
            if encoded.tell() <= largest:
                return encoded.getvalue()
        picture = ImageOps.scale(picture, 0.8)


def _as_seen(picture: Image.Image, side: int) -> Image.Image:
    """At its stored size, in sRGB, on white where it was transparent, and the right way up."""
    small = _in_smooth_tones(picture)
    small.thumbnail((side, side))
    paper = Image.new("RGB", small.size, "white")
    opacity = small.getchannel("A") if small.has_transparency_data else None
    paper.paste(_in_srgb(small, picture.info.get("icc_profile")), mask=opacity)
    # `exif_transpose` gets this one tag. It would rewrite the others, and fail on a malformed one.
    orientation = ExifTags.Base.Orientation
    paper.getexif()[orientation] = picture.getexif().get(orientation, 1)
    ImageOps.exif_transpose(paper, in_place=True)
    return paper


def _in_smooth_tones(picture: Image.Image) -> Image.Image:
    """Pillow shrinks a palette or 1-bit picture by dropping pixels, and thin lines with them."""
    if picture.mode == "I;16":
        # Converting would clip a scanner's 16-bit greys to white.
        return picture.point(lambda grey: grey / 257).convert("L")
    mode = {"1": "L", "P": "RGB"}.get(picture.mode, picture.mode)
    if picture.has_transparency_data:
        mode = "LA" if mode in ("L", "LA") else "RGBA"
    return picture if mode == picture.mode else picture.convert(mode)


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """A profile that is damaged, or is for another kind of picture, is ignored, as browsers do."""
    colours = picture.convert(picture.mode.removesuffix("A"))
    if profile:
        with suppress(ImageCms.PyCMSError):
            converted = ImageCms.profileToProfile(
                colours, BytesIO(profile), _SRGB, outputMode="RGB"
            )
            assert converted
            return converted
    return colours.convert("RGB")
