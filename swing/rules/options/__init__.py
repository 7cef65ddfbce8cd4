"""Optional rules, on ideas from other spy games. Importing this registers them with the book's."""

from collections.abc import Mapping

from swing.rules.agents.option_records import RecordOption
from swing.rules.house.options import Option, register
from swing.rules.options.chase_routes import CHASE_ROUTES
from swing.rules.options.flourishes import FLOURISHES
from swing.rules.options.infiltration import INFILTRATION
from swing.rules.options.rising_opposition import RISING_OPPOSITION
from swing.rules.options.service_records import SERVICE_RECORDS
from swing.rules.table.state.hooks import TableOption

OPTIONS: Mapping[str, Option] = {
    option.key: option
    for option in (INFILTRATION, RISING_OPPOSITION, FLOURISHES, SERVICE_RECORDS, CHASE_ROUTES)
}
RECORD_OPTIONS = [option for option in OPTIONS.values() if isinstance(option, RecordOption)]
TABLE_OPTIONS = [option for option in OPTIONS.values() if isinstance(option, TableOption)]

register(OPTIONS.values())
