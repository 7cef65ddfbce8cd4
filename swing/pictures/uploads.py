"""Turning an upload into a small JPEG that carries nothing but the picture.

Each of these waits for a worker, so call it before taking a lock or opening a transaction.
"""

from pathlib import Path

from django.core.files.uploadedfile import TemporaryUploadedFile, UploadedFile

from swing.pictures import decoding
from swing.rules.basics.problems import Refusal
from swing.worker.jobs import run_job

LARGEST_UPLOAD = 40 * 1024 * 1024
TOO_LARGE = "Picture is larger than the limit of 40 MB. Save a smaller copy."
HINT = "JPEG, HEIC, PNG, WebP or GIF, up to 40 MB."
# Windows knows HEIC only by its name's ending.
ACCEPT = "image/jpeg,image/heic,image/heif,image/png,image/webp,image/gif,.heic,.heif"

_TOO_HEAVY = "is too much work to open. Save a smaller copy as a JPEG."


class Likeness(bytes):
    """A portrait's JPEG. It brings its passport photo along, so that no lock waits for the crop."""

    photo: bytes


def shrink(upload: UploadedFile, *, is_map: bool = False) -> bytes:
    if (upload.size or 0) > LARGEST_UPLOAD:
        raise Refusal(TOO_LARGE)
    if isinstance(upload, TemporaryUploadedFile):
        # The worker reads a large one from the disk, so the server never holds it.
        source = Path(upload.temporary_file_path())
    else:
        source = upload.read()
    largest = decoding.LARGEST_MAP if is_map else decoding.LARGEST_STORED
    return shrink_to(source, largest, is_map=is_map)


def shrink_to(source: bytes | Path, largest: int, *, is_map: bool = False) -> bytes:
    """`largest` is in bytes."""
    return run_job(decoding.shrink, source, largest, is_map, refusal=f"Picture {_TOO_HEAVY}")


def as_stored(jpeg: bytes, *, is_map: bool = False) -> bytes:
    """A picture from one of our own files. It is encoded again only if it has gained metadata.

    A refusal's words follow the name of the picture's place in the file.
    """
    return run_job(decoding.as_stored, jpeg, is_map, refusal=_TOO_HEAVY)


def likeness_of(jpeg: bytes) -> Likeness:
    """For a picture that `shrink` or `as_stored` has given."""
    likeness = Likeness(jpeg)
    likeness.photo = run_job(decoding.passport_photo, jpeg, refusal=f"Picture {_TOO_HEAVY}")
    return likeness


def face_of(jpeg: bytes) -> bytes:
    """The small square that stands for a file."""
    refusal = f"Picture {_TOO_HEAVY}"
    return run_job(decoding.passport_photo, jpeg, decoding.FACE_SIZE, refusal=refusal)
