"""What is in a file that somebody has given us: JSON or text, which may be gzipped."""

import json
import zlib
from collections.abc import Iterator
from gzip import BadGzipFile, GzipFile
from io import BufferedIOBase
from itertools import chain
from typing import IO, Any

from swing.formats.kinds import is_packed, refuse_other_documents, refuse_other_kinds
from swing.formats.large_files import parse_in_pieces
from swing.formats.reading import (
    LARGEST_FILE,
    LARGEST_TEXT,
    MEGABYTE,
    NOT_TEXT,
    TOO_MUCH_TEXT,
    Unreadable,
    parse,
)

_OPENING = 4096
_PIECE = 64 * 1024
_TOO_LARGE = f"The file is larger than the limit of {LARGEST_FILE // MEGABYTE} MB."


class Contents:
    """Everything here raises Unreadable. The file must stay open until it has been read."""

    def __init__(self, file: IO[bytes]) -> None:
        size = file.seek(0, 2)
        file.seek(0)
        packed = is_packed(file.read(_OPENING))
        file.seek(0)
        self._file: IO[bytes] | BufferedIOBase = (
            GzipFile(fileobj=file, mode="rb") if packed else file
        )
        # One byte more than a text may have shows whether that is all of it.
        self._start = self._read(LARGEST_TEXT + 1)
        refuse_other_kinds(self._start)
        if size > LARGEST_FILE:
            raise Unreadable(_TOO_LARGE)
        # A stat block may be in any encoding that JSON may.
        self._encoding = json.detect_encoding(self._start)

    @property
    def is_json(self) -> bool:
        """Whether it is meant to be, and is not a stat block. A blank file counts."""
        opening = self._start[:_OPENING].decode(self._encoding, errors="ignore").lstrip()
        return not opening or opening.startswith("{")

    def text(self) -> str:
        if len(self._start) > LARGEST_TEXT:
            raise Unreadable(TOO_MUCH_TEXT)
        try:
            return self._start.decode(self._encoding)
        except UnicodeDecodeError:
            raise Unreadable(NOT_TEXT) from None

    def parsed(self) -> Any:
        """What a person could have written is read whole, since that can name a faulty line."""
        if len(self._start) <= LARGEST_TEXT:
            parsed = parse(self._start)
        else:
            parsed = parse_in_pieces(self._pieces(), self._encoding)
        refuse_other_documents(parsed)
        return parsed

    def _pieces(self) -> Iterator[bytes]:
        first = (self._start[at : at + _PIECE] for at in range(0, len(self._start), _PIECE))
        size = 0
        for piece in chain(first, iter(lambda: self._read(_PIECE), b"")):
            if (size := size + len(piece)) > LARGEST_FILE:
                raise Unreadable(_TOO_LARGE)
            yield piece

    def _read(self, size: int) -> bytes:
        try:
            return self._file.read(size)
        except (BadGzipFile, EOFError, zlib.error):
            raise Unreadable("The file is damaged or cut short. Download it again.") from None
