"""A campaign's table."""

from campaigns.core.access import Access, remembered
from characters.dice.tables import table_of
from characters.models import Table


@remembered
def table_in(access: Access) -> Table:
    table = access.rows.get(access.campaign.log_id) or table_of(access.campaign.log_id)
    assert isinstance(table, Table)
    access.hold([table])
    return table
