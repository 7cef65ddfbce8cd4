"""The folder that holds the SQLite file and the generated secret key."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_data_path

KEY_FILE = "secret-key"


def data_folder() -> Path:
    chosen = os.environ.get("SWING_DATA_DIR")
    folder = Path(chosen).expanduser().resolve() if chosen else user_data_path("swing-hq")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    path = folder / KEY_FILE
    if not path.exists():
        # A link is made whole or not at all, so servers that start together get the same key.
        with NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            path.hardlink_to(draft.name)
    return path.read_text().strip()
