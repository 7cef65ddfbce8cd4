"""What on a sheet needs Control's yes."""

from collections.abc import Iterator

from swing.rules.agents.agent import Agent
from swing.rules.agents.approvals import ConsentRequest
from swing.rules.agents.held_stunts import stunts_held
from swing.rules.agents.option_records import records_on
from swing.rules.basics.text import digest
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.consents import requests_for
from swing.rules.kit.outfit import kit_held


def requests_in(agent: Agent, rules: HouseRules) -> Iterator[ConsentRequest]:
    for stunt in stunts_held(agent, rules) if rules.consent == "ask" else ():
        if stunt.needs_consent:
            key = stunt.taken.key or f"own-{digest(stunt.rule)}"
            place, reason = f"stunts.{stunt.taken.id}", f"is {stunt.oddity}"
            yield ConsentRequest((key,), place, stunt.name, reason, stunt.rule)
    for held in kit_held(agent, rules):
        yield from requests_for(held, rules)
    for option in records_on(agent, rules):
        yield from option.requests(agent, rules)
