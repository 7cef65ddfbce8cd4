"""Earlier backups, kept so that a bad night's cannot replace the only good one."""

import re
from datetime import UTC, datetime
from pathlib import Path

KEPT = 7

_STAMP = "%Y-%m-%d-%H%M%S"
_STAMPED = r"\.\d{4}-\d\d-\d\d-\d{6}"


def set_aside(path: Path) -> None:
    """`site.backup` becomes `site.backup.1967-03-14-043000`, for when it was made."""
    if path.exists() and path.stat().st_size:
        made_at = datetime.fromtimestamp(path.stat().st_mtime, UTC)
        path.replace(path.with_name(f"{path.name}.{made_at:{_STAMP}}"))


def drop_oldest(path: Path) -> None:
    pattern = re.compile(re.escape(path.name) + _STAMPED)
    earlier = sorted(each for each in path.parent.iterdir() if pattern.fullmatch(each.name))
    for old in earlier[:-KEPT]:
        old.unlink()
