"""Log lines that say what went wrong and where, and nothing that anyone wrote or was given."""

import logging
import re
import traceback
from collections.abc import Iterator
from typing import Any

from django.db import OperationalError

# A link's token is a long step of its path. An id is too, but opens nothing without a seat.
_TOKEN = re.compile(r"(?<=/)(?![0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b)[\w-]{20,}")


class DiscreetFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(process)d %(name)s: %(message)s")

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        return _TOKEN.sub("[token]", super().formatMessage(record))

    def formatException(self, exc_info: Any) -> str:  # noqa: N802
        """An exception's own words may quote a sheet, so only its kind and its frames are kept."""
        error = exc_info[1]
        if isinstance(error, OperationalError):
            # Every request meets this while the database is down, so it gets one line.
            return str(error).partition("\n")[0]
        return "\nCaused by:\n".join(map(_traced, _chain_from(error)))


def _chain_from(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


def _traced(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    cause = f": {error.strerror}" if isinstance(error, OSError) and error.strerror else ""
    return f"{frames}{type(error).__qualname__}{cause}"
