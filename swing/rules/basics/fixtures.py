import tomllib
from pathlib import Path
from typing import Any

from swing.paths import FIXTURES


def read_toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def read_fixtures(pattern: str) -> dict[str, Any]:
    """The top-level tables of every TOML file under `fixtures/` that matches, as one dict."""
    tables: dict[str, Any] = {}
    for path in sorted(FIXTURES.glob(pattern)):
        tables |= read_toml(path)
    return tables
