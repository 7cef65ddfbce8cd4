from functools import partial

from tests.bench.measuring import Case
from tests.table import Table, recruit

RECORD = {"profession": "Pilot", "years": 1, "experience": ["Tides"], "looks": "striking"}


def service_records_cases():
    table = Table()
    table.switch_on("service_records")
    player = table.owner
    player.client.defaults["HTTP_ACCEPT_ENCODING"] = "gzip"
    player.build(recruit("Wren Ashby", options={"service_records": RECORD}))
    draft = player.build(recruit("Tom Quill").but(commissioned=False))

    def choose(rank):
        return partial(player.post, "agents:identity", draft, **{"service_records-rank": rank})

    yield Case("builder: service record", "page", partial(player.get, "agents:identity", draft))
    yield Case("choose a rank", "edit", choose("veteran"), choose("agent"))
    yield Case("table with service records", "page", partial(player.get, "table"))
