"""Pictures to upload."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from swing.pictures.uploads import shrink


def encoded(image, kind="JPEG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def upload(content):
    return SimpleUploadedFile("photo.jpg", content)


def shrunk(content):
    return shrink(upload(content))


def snapshot(colour="red", size=(40, 50)):
    return upload(encoded(Image.new("RGB", size, colour)))


def grainy(size):
    """Noise, which is as hard to compress as any photograph."""
    return Image.merge("RGB", [Image.effect_noise(size, 90) for _ in "RGB"])


def phones_tags(orientation=6):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    tags[ExifTags.Base.Make] = "Minox"
    tags.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 0.0)
    return tags


def opened(jpeg):
    return Image.open(BytesIO(jpeg))
