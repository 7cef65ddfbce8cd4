import tomllib
from typing import Any

from swing.paths import FIXTURES


def read_fixtures(pattern: str) -> dict[str, Any]:
    """The top-level tables of every TOML file under `fixtures/` that matches, as one dict."""
    tables: dict[str, Any] = {}
    for path in sorted(FIXTURES.glob(pattern)):
        tables |= tomllib.loads(path.read_text(encoding="utf-8"))
    return tables
