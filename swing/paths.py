"""Where the project's own files are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

FIXTURES = _ROOT / "fixtures"
STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"
# Each optional rule keeps its templates and its styles with its pages.
OPTION_PAGES = _PACKAGE.parent / "campaigns" / "options"
