"""Optional rules, on ideas from other spy games. `swing.rules.hooks` says how they join in."""

from typing import Any

from swing.rules.hooks import Option

OPTIONS: tuple[Option[Any], ...] = ()
