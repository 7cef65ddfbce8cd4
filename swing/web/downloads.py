from collections.abc import Callable
from functools import partial
from gzip import GzipFile
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO

from django.core.exceptions import BadRequest
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from swing.printing.press import Paper
from swing.web.large_files import in_turn

Writer = Callable[[IO[bytes]], None]

LONGEST_FILE_STEM = 60
# Many a host's nginx takes 60 MB, which must hold the rest of the form too.
LARGEST_UPLOAD = 59 * 1024 * 1024
_LARGEST_HELD = 1024 * 1024
_TYPES = {
    "pdf": "application/pdf",
    "json": "application/json",
    "fari.json": "application/json",
    "txt": "text/plain; charset=utf-8",
    "md": "text/markdown; charset=utf-8",
    "zip": "application/zip",
    "ics": "text/calendar; charset=utf-8",
}


def is_ticked(request: HttpRequest, box: str) -> bool:
    return request.GET.get(box, "0") not in ("", "0")


def paper_asked_for(request: HttpRequest) -> Paper:
    try:
        return Paper(request.GET.get("paper", Paper.A4).lower())
    except ValueError:
        raise BadRequest(f"Paper must be {' or '.join(Paper)}.") from None


def file_stem(name: str) -> str:
    return slugify(name, allow_unicode=True)[:LONGEST_FILE_STEM] or "swing"


def download(content: bytes | str, name: str, extension: str) -> HttpResponse:
    """A PDF opens in the browser, ready to print. Anything else is saved."""
    disposition = content_disposition_header(extension != "pdf", f"{file_stem(name)}.{extension}")
    return HttpResponse(content, _TYPES[extension], headers={"Content-Disposition": disposition})


def large_download(write: Writer, name: str, extension: str) -> HttpResponseBase:
    """If it proves large, it waits on disk. The response closes the file, which deletes it."""
    file, extension = in_turn(partial(fit_to_upload, write, extension))
    size = file.seek(0, 2)
    file.seek(0)
    if size > _LARGEST_HELD or extension not in _TYPES:
        return FileResponse(file, as_attachment=True, filename=f"{file_stem(name)}.{extension}")
    with file:
        return download(file.read(), name, extension)


def fit_to_upload(write: Writer, extension: str) -> tuple[IO[bytes], str]:
    """A temporary file and its extension. JSON that a proxy would not let back in is gzipped."""
    file = TemporaryFile()  # noqa: SIM115
    write(file)
    size = file.tell()
    file.seek(0)
    if extension != "json" or size <= LARGEST_UPLOAD:
        return file, extension
    packed = TemporaryFile()  # noqa: SIM115
    with file, GzipFile("", "wb", compresslevel=6, fileobj=packed) as packing:
        copyfileobj(file, packing)
    packed.seek(0)
    return packed, "json.gz"


def lasting_picture(jpeg: bytes) -> HttpResponse:
    """Its address changes with it, so a browser need never ask twice. A proxy may not keep it."""
    headers = {"Cache-Control": "private, max-age=31536000, immutable", "X-Robots-Tag": "noindex"}
    return HttpResponse(bytes(jpeg), "image/jpeg", headers=headers)
