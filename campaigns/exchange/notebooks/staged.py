"""A notebook that has been sent and read. Nothing of it is in the database until the last step."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from shutil import copyfileobj
from typing import IO, Self

from pydantic import TypeAdapter

from campaigns.core.viewer import Viewer
from swing.formats.notebooks.archive import LARGEST_NOTEBOOK, TOO_LARGE, is_a_zip, pack
from swing.formats.notebooks.reading import read_notebook_at
from swing.formats.notebooks.shape import Attachment, Notebook
from swing.formats.reading import MEGABYTE, Unreadable
from swing.hosting import staging
from swing.hosting.whole_files import replacing
from swing.web.tokens import new_id
from swing.worker.jobs import run_job, run_long_job

# A larger one would keep other tables' pictures and PDFs waiting for the quick worker.
_LARGEST_QUICK_READ = MEGABYTE // 4
_TOO_HEAVY = "That notebook is too much work to read at once. Zip a few of its folders at a time."


@dataclass(frozen=True)
class NoteChoices:
    # By folder. A folder that is not here keeps the kinds that were read.
    kinds: dict[str, str]
    with_namesakes: bool = False


@dataclass(frozen=True)
class Order:
    """What Control has agreed to. `room` is the bytes that its new `pictures` may take."""

    choices: NoteChoices
    pictures: list[Attachment]
    room: int


_NOTEBOOK, _ORDER = TypeAdapter(Notebook), TypeAdapter(Order)


@dataclass(frozen=True)
class StagedNotebook:
    """Reading one raises FileNotFoundError if another tab has finished with it."""

    folder: Path

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        staging.discard_stale()
        read = staging.folder_of(viewer.user.id).glob(f"{viewer.campaign_id}/*/notebook.json")
        return next((cls(path.parent) for path in read), None)

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def zip(self) -> Path:
        return self.folder / "notebook.zip"

    def notebook(self) -> Notebook:
        return _NOTEBOOK.validate_json((self.folder / "notebook.json").read_bytes())

    def order(self) -> Order | None:
        path = self.folder / "order.json"
        return _ORDER.validate_json(path.read_bytes()) if path.exists() else None

    def place_order(self, order: Order) -> None:
        self.withdraw_order()
        self.keep("order.json", _ORDER.dump_json(order))

    def withdraw_order(self) -> None:
        for pattern in ("order.json", "*.jpeg", "*.face", "*.refusal"):
            for path in self.folder.glob(pattern):
                path.unlink(missing_ok=True)

    def keep(self, name: str, content: bytes) -> None:
        with replacing(self.folder / name) as draft:
            draft.write_bytes(content)


def stage(viewer: Viewer, files: Sequence[tuple[str, IO[bytes]]]) -> None:
    """One zip or some loose files, in place of any earlier. Raises Unreadable or a Refusal."""
    viewer.require_control()
    if sum(file.seek(0, 2) for _, file in files) > LARGEST_NOTEBOOK:
        raise Unreadable(TOO_LARGE)
    staging.discard_stale()
    staging.discard(viewer.user.id)
    staged = StagedNotebook(staging.folder_of(viewer.user.id) / str(viewer.campaign_id) / new_id())
    staged.folder.mkdir(parents=True)
    try:
        with staged.zip.open("wb") as out:
            _write_zip(files, out)
        run = run_long_job if staged.zip.stat().st_size > _LARGEST_QUICK_READ else run_job
        notebook = run(read_notebook_at, staged.zip, refusal=_TOO_HEAVY)
        staged.keep("notebook.json", _NOTEBOOK.dump_json(notebook))
    except BaseException:
        staging.discard(viewer.user.id)
        raise


def _write_zip(files: Sequence[tuple[str, IO[bytes]]], out: IO[bytes]) -> None:
    zips = [file for name, file in files if is_a_zip(file) or name.lower().endswith(".zip")]
    if not zips:
        pack(files, out)
    elif files[1:]:
        raise Unreadable("Send a zip by itself, or else notes and pictures that are not zipped.")
    else:
        zips[0].seek(0)
        copyfileobj(zips[0], out)
