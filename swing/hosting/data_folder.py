"""The folder that holds the SQLite file and the generated secret key."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

from swing.hosting.environment import BadSetting, exactly, text
from swing.hosting.whole_files import replacing

KEY_FILE = "secret-key"
# What Python from the Microsoft Store makes in AppData is really put here, and deleted with it.
_STORE_APP_DATA = "Packages/PythonSoftwareFoundation.*/LocalCache/*"


def data_folder() -> Path:
    with _explained():
        folder = _chosen_folder() or _usual_folder()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if _belongs_to_the_store(folder):
        raise BadSetting(
            f"SWING_DATA_DIR is really {folder.resolve()}, which Windows deletes with Python. "
            "Move it out of AppData."
        )
    return folder


def secret_key(folder: Path) -> str:
    path = folder / KEY_FILE
    with _explained():
        return exactly("SWING_SECRET_KEY") or _key_in(path) or _generate_key(path)


def _key_in(path: Path) -> str:
    return path.read_text().strip() if path.exists() else ""


def _generate_key(path: Path) -> str:
    """Servers that start together must get the same one."""
    with FileLock(path.with_suffix(".lock")):
        if not _key_in(path):
            with replacing(path) as draft:
                draft.write_text(secrets.token_urlsafe(50))
    return _key_in(path)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = "It is not a folder" if isinstance(error, FileExistsError) else error.strerror
        place = f" ({error.filename})" if error.filename else ""
        raise BadSetting(
            f"The data folder, SWING_DATA_DIR, cannot be used{place}. {cause}."
        ) from error


def _chosen_folder() -> Path | None:
    typed = os.environ.get("SWING_DATA_DIR", "")
    # However odd its name, a folder that exists may hold a site.
    if typed and Path(typed).is_dir():
        return Path(typed).resolve()
    expanded = os.path.expanduser(os.path.expandvars(text("SWING_DATA_DIR")))  # noqa: PTH111
    if expanded.startswith(("$", "%", "~")):
        raise BadSetting(f"SWING_DATA_DIR is {typed!r}, whose start is unknown. Give a full path.")
    return Path(expanded).resolve() if expanded else None


def _usual_folder() -> Path:
    usual = user_data_path("swing-hq")
    return outside_the_store(usual, Path.home() / "SWING HQ") if sys.platform == "win32" else usual


def outside_the_store(in_app_data: Path, at_home: Path) -> Path:
    """A site that is really in AppData stays there. One in the Store's keeping is moved home."""
    if at_home.exists():
        return at_home
    if in_app_data.exists():
        if not _belongs_to_the_store(in_app_data):
            return in_app_data
        in_app_data.resolve().rename(at_home)
    # Each version of Python has a place of its own, which the next does not see.
    elif others := list(in_app_data.parents[1].glob(f"{_STORE_APP_DATA}/swing-hq/swing-hq")):
        max(others, key=lambda folder: folder.stat().st_mtime).rename(at_home)
    return at_home


def _belongs_to_the_store(folder: Path) -> bool:
    return any(parent.match(_STORE_APP_DATA) for parent in folder.resolve().parents)
