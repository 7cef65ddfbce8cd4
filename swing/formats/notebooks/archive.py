"""A notebook's zip. Nothing is ever unpacked under a name that the zip gives."""

import json
import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import PurePosixPath
from shutil import copyfileobj
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from swing.formats.reading import MEGABYTE, Unreadable

LARGEST_NOTEBOOK = 250 * MEGABYTE
LARGEST_UNPACKED = 1000 * MEGABYTE
MOST_ENTRIES = 50_000
DEEPEST_FOLDER = 30
LONGEST_PATH = 1000
TOO_LARGE = "The notebook is larger than the limit of 250 MB. Leave out its sound and video."
NOTE_ENDINGS = (".md", ".markdown")

_DAMAGED = "The zip is damaged or cut short. Make it again."
_ENTRY_IN_THE_INDEX = b"PK\1\2"
_IS_ENCRYPTED, _NAME_IS_UTF_8 = 0x1, 0x800
_NOT_NOTES = ("__MACOSX", "node_modules")
_CLIMBS_OUT = re.compile(r"^/|^[A-Za-z]:/|(?:^|/)\.\.(?:/|$)")


class ZipEntry(NamedTuple):
    path: str
    number: int
    info: ZipInfo

    @property
    def is_a_note(self) -> bool:
        return self.path.lower().endswith(NOTE_ENDINGS)

    @property
    def hidden_in(self) -> str:
        """The folder of settings, or the like, that it is or is in."""
        parts = self.path.split("/")
        return next((each for each in parts if each.startswith(".") or each in _NOT_NOTES), "")


def is_a_zip(file: IO[bytes]) -> bool:
    file.seek(0)
    return file.read(4) in (b"PK\3\4", b"PK\5\6")


def is_a_zipped_notebook(file: IO[bytes]) -> bool:
    """A zip that cannot be opened counts, so that reading it says what is wrong."""
    if not is_a_zip(file):
        return False
    try:
        with opened(file) as archive:
            entries = entries_in(archive)
    except Unreadable:
        return True
    is_an_accounts_data = any(each.path == "account.json" for each in entries)
    return any(each.is_a_note for each in entries) and not is_an_accounts_data


def pack(files: Iterable[tuple[str, IO[bytes]]], out: IO[bytes]) -> None:
    """Loose files as a zip, so that there is one way to read. Namesakes get a folder each."""
    with ZipFile(out, "w") as archive:
        for number, (name, file) in enumerate(files, start=1):
            file.seek(0)
            path = f"{number}/{name}" if name in archive.namelist() else name
            with archive.open(path, "w") as packed:
                copyfileobj(file, packed)


@contextmanager
def opened(file: IO[bytes]) -> Iterator[ZipFile]:
    if file.seek(0, 2) > LARGEST_NOTEBOOK:
        raise Unreadable(TOO_LARGE)
    file.seek(0)
    # ZipFile holds the whole index in memory, so its length is found first.
    pieces = iter(lambda: file.read(MEGABYTE), b"")
    if sum(piece.count(_ENTRY_IN_THE_INDEX) for piece in pieces) > MOST_ENTRIES:
        raise Unreadable(f"The zip holds more than the limit of {MOST_ENTRIES:,} files.")
    try:
        archive = ZipFile(file)
    except (BadZipFile, NotImplementedError, ValueError, OSError):
        raise Unreadable(_DAMAGED) from None
    with archive:
        yield archive


def entries_in(archive: ZipFile) -> list[ZipEntry]:
    """The shallowest come first. Of two with one path the later stands, as in unpacking."""
    every = (ZipEntry(_path_of(info), n, info) for n, info in enumerate(archive.infolist()))
    entries = {each.path: each for each in every if each.path and not each.path.endswith("/")}
    for entry in entries.values():
        _check(entry)
    if sum(each.info.file_size for each in entries.values()) > LARGEST_UNPACKED:
        raise Unreadable("The zip unpacks to more than the limit of 1,000 MB.")
    return sorted(entries.values(), key=lambda each: (each.path.count("/"), each.path))


def unpack(archive: ZipFile, number: int, out: IO[bytes]) -> None:
    """It never writes more than the size that the zip states."""
    try:
        with archive.open(archive.infolist()[number]) as packed:
            copyfileobj(packed, out)
    except (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error):
        raise Unreadable(_DAMAGED) from None


def as_text(content: bytes) -> str:
    """Raises UnicodeDecodeError. A note may be in any encoding that JSON may."""
    return "\n".join(content.decode(json.detect_encoding(content)).splitlines())


def stem_of(path: str) -> str:
    return PurePosixPath(path).stem


def _path_of(info: ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & _NAME_IS_UTF_8:
        # macOS writes UTF-8 without saying so, and Windows writes its own code page.
        with suppress(UnicodeError):
            written = name.encode("cp437")
            name = written.decode("cp850")
            name = written.decode()
    name = re.sub(r"[\x00-\x1f\x7f]", " ", name.replace("\\", "/"))
    return unicodedata.normalize("NFC", name).removeprefix("./")


def _check(entry: ZipEntry) -> None:
    shown = f"“{entry.path[:100]}”"
    if _CLIMBS_OUT.search(entry.path):
        raise Unreadable(f"{shown} leads out of the zip. Zip the notebook’s own folder.")
    if entry.path.count("/") > DEEPEST_FOLDER or len(entry.path) > LONGEST_PATH:
        limits = f"{DEEPEST_FOLDER} folders and {LONGEST_PATH:,} characters"
        raise Unreadable(f"{shown} lies too deep. The limits for a path are {limits}.")
    if entry.info.flag_bits & _IS_ENCRYPTED:
        raise Unreadable("The zip has a password. Make it again without one.")
    # The other methods can swell without bound in a single read.
    if entry.info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Unreadable("The zip is packed in an unusual way. Make it again as an ordinary zip.")
    if entry.info.header_offset < 0:
        raise Unreadable(_DAMAGED)
