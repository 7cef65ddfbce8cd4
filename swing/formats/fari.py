"""An agent as a Fari character, in the one layout that Fate Core Official also imports.

Fari's file is a page of labelled blocks. Fate Core Official guesses their meaning from the labels,
so each label here is part of the format. Fari shows every text as HTML. Fate Core Official does so
only for stunts' rules and the dossier, and shows names, labels and aspects as they are.
"""

import html
import json
import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from swing.rules.agents.agent import Agent
from swing.rules.dossiers.dossier import Dossier, compile_dossier
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.lines import kit_lines, line_in_brief
from swing.rules.mechanics.harm import Track

_VERSION = 6
# It shows as nothing, and keeps a program from recognising what stands on either side of it.
_JOINER = "\N{WORD JOINER}"
_OPENS_A_TAG = re.compile("<(?=[A-Za-z/!?])")
# Fate Core Official clears a track after a scene only if its name has "physical" or "mental".
_TRACKS = {
    Track.PHYSICAL: "Physical",
    Track.COMPOSURE: "Composure (mental)",
    Track.SOCIAL: "Social (mental)",
}

Part = dict[str, Any]


def write_fari(agent: Agent, rules: HouseRules, now: datetime) -> str:
    """It has no `id`, since Fari may overwrite a character that has the same one."""
    dossier = compile_dossier(agent, rules)
    left = [
        _section("Aspects", list(_aspects(dossier))),
        _section("Stunts", list(_stunts(dossier))),
        _section("Dossier", _dossier(dossier, rules)),
    ]
    right = [
        _section("Skills", list(_skills(dossier))),
        _section("Fate Points", [_fate(dossier)]),
        _section("Stress", list(_stress(dossier))),
        _section("Consequences", [_line(n.slot.name, n.text) for n in dossier.consequences]),
    ]
    # An empty section stops Fate Core Official's importer.
    columns = [{"sections": [each for each in side if each["blocks"]]} for side in (left, right)]
    character = {
        "fariType": "character",
        "version": _VERSION,
        "name": _as_either(agent.known_as),
        "group": "SWING",
        "wide": False,
        "lastUpdated": int(now.timestamp()),
        "pages": [
            {"id": "agent", "label": agent.noun.capitalize(), "rows": [{"columns": columns}]}
        ],
    }
    return json.dumps(character, ensure_ascii=False, indent=2) + "\n"


def _as_either(line: str) -> str:
    """It reads the same as HTML and as plain text, which an escaped "&" would not."""
    if html.unescape(line) != line:
        line = line.replace("&", f"&{_JOINER}")
    return _OPENS_A_TAG.sub(f"<{_JOINER}", line)


def _as_html(text: str) -> str:
    return html.escape(text, quote=False).replace("\n", "<br>")


def _section(label: str, blocks: list[Part]) -> Part:
    """Fate Core Official keeps only one of the blocks that share a label, so each gets its own."""
    id_ = label.lower().replace(" ", "-")
    seen: Counter[str] = Counter()
    numbered = []
    for place, block in enumerate(blocks, start=1):
        unique = block["label"]
        while seen[unique]:
            seen[block["label"]] += 1
            unique = f"{block['label']} {seen[block['label']]}"
        seen[unique] += 1
        numbered.append({"id": f"{id_}-{place}", **block, "label": unique})
    return {"id": id_, "label": label, "blocks": numbered}


def _block(kind: str, label: str, value: Any, **meta: Any) -> Part:
    return {"type": kind, "label": _as_either(label), "value": value, "meta": meta}


def _line(label: str, text: str) -> Part:
    return _block("Text", label, _as_either(text))


def _prose(label: str, *texts: str) -> Part:
    return _block("Text", label, _as_html("\n".join(filter(None, texts)).strip()))


def _aspects(dossier: Dossier) -> Iterator[Part]:
    yield _line("Concept", dossier.agent.concept)
    free = 0
    for line in dossier.aspects:
        free += not line.label
        yield _line(line.label or f"Aspect {free}", line.text)
    for number, aspect in enumerate(dossier.agent.condition.temporary_aspects, start=1):
        yield _line(f"Temporary {number}", aspect.text)


def _skills(dossier: Dossier) -> Iterator[Part]:
    """They have no dice, since Fari cannot take one die from another."""
    for rung in dossier.rungs:
        for skill in rung.skills:
            # A house skill such as "Stunt Driving" would make all the skills stunts too.
            name = re.sub("(?i)(?<=stun)(?=t)", _JOINER, skill.name)
            yield _block("Skill", name, str(rung.level))


def _stunts(dossier: Dossier) -> Iterator[Part]:
    for stunt in dossier.stunts:
        yield _prose(f"Stunt: {stunt.with_its_choice}", stunt.rule)


def _dossier(dossier: Dossier, rules: HouseRules) -> list[Part]:
    """Fate Core Official keeps no other texts than these three, so the rest goes inside them."""
    agent, kit = dossier.agent, "\n".join(_kit(dossier.agent, rules))
    return [
        _prose("Description", *_particulars(dossier), agent.appearance),
        _prose("Biography", agent.background),
        _prose("Notes", kit and f"Kit:\n{kit}\n", agent.notes),
    ]


def _particulars(dossier: Dossier) -> Iterator[str]:
    texts = {
        "SWING section": dossier.section.title if dossier.section else "",
        "Cover section": dossier.cover_section.title if dossier.cover_section else "",
        **{line.label: line.text for line in dossier.particulars},
        "Languages": dossier.agent.languages,
    }
    return (f"{label}: {text}" for label, text in texts.items() if text)


def _kit(agent: Agent, rules: HouseRules) -> Iterator[str]:
    for line in kit_lines(agent, rules):
        about = filter(None, [line_in_brief(line, rules), line.held.item.description])
        yield " – ".join([f"• {line.held.name}", *about])


def _fate(dossier: Dossier) -> Part:
    refresh = str(dossier.refresh.value)
    return _block(
        "PointCounter", "Fate Points", str(dossier.fate), isMainPointCounter=True, max=refresh
    )


def _stress(dossier: Dossier) -> Iterator[Part]:
    """Stress adds up, so each box is worth 1."""
    for line in dossier.stress:
        boxes = [{"label": "1", "checked": box < line.marked} for box in range(line.circles)]
        yield _block("SlotTracker", _TRACKS[line.track], boxes)
