"""Optional rules, on ideas from other spy games. `swing.rules.hooks` says how they join in."""

from typing import Any

from swing.rules.hooks import Option
from swing.rules.options.chase_routes import CHASE_ROUTES
from swing.rules.options.flourishes import FLOURISHES
from swing.rules.options.infiltration import INFILTRATION
from swing.rules.options.rising_opposition import RISING_OPPOSITION
from swing.rules.options.service_records import SERVICE_RECORDS

OPTIONS: tuple[Option[Any], ...] = (
    INFILTRATION,
    RISING_OPPOSITION,
    FLOURISHES,
    SERVICE_RECORDS,
    CHASE_ROUTES,
)
