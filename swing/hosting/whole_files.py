import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkstemp


@contextmanager
def replacing(path: Path, *, first: Callable[[Path], None] | None = None) -> Iterator[Path]:
    """Gives a draft that only its owner can read. It takes the path's place if all goes well.

    `first` is given the path once the draft is safely on the disk.
    """
    descriptor, name = mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".unfinished")
    os.close(descriptor)
    draft = Path(name)
    try:
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        if first:
            first(path)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
