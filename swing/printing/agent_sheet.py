"""An agent's dossier on paper, and a blank one to fill in with a pencil."""

from datetime import date

from swing.printing.kit_sheet import kit_data
from swing.printing.passages import Prose
from swing.printing.photos import NO_PHOTOS, Photos, photo_data
from swing.printing.press import Data, Paper, dateline, print_document
from swing.rules.agents.agent import Agent
from swing.rules.agents.figures import stress_track
from swing.rules.agents.held_stunts import HeldStunt
from swing.rules.basics.text import counted
from swing.rules.condition import ailments
from swing.rules.condition.play import unharmed
from swing.rules.dossiers.dossier import ConsequenceLine, Dossier, StressLine, compile_dossier
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder

# A villain has no budgets to say how many lines to leave for a pencil.
_LINES_BESIDE_LADDER = 8
_SPARE_STUNTS = 3


def print_agent(
    agent: Agent,
    rules: HouseRules,
    *,
    paper: Paper,
    today: date,
    clean: bool = False,
    photos: Photos = NO_PHOTOS,
    with_secrets: bool = False,
) -> bytes:
    """A `clean` sheet leaves out what play has done: no harm, and FATE at refresh."""
    shown = unharmed(agent) if clean else agent
    sheet = agent_data(shown, rules, today, photos, with_secrets=with_secrets)
    return print_document("agent_sheet", sheet, paper=paper)


def print_blank_sheet(rules: HouseRules, *, paper: Paper) -> bytes:
    """The sheet of an agent who has chosen nothing, with prompts in place of the figures."""
    dossier = compile_dossier(Agent(), rules)
    sheet = _sheet(dossier, rules) | {
        "title": "Blank agent dossier",
        "name": "",
        "draft": False,
        "date": "",
        "photo": None,
        "budget": _budget(rules),
        "stress": [_open_stress(line, rules) for line in dossier.stress],
        "fate": None,
        "refresh": {"value": None, "reasons": f"{dossier.refresh.reasons}, less your stunts"},
        "language_count": None,
        "particulars": [{"label": line.label, "text": ""} for line in dossier.particulars],
    }
    return print_document("agent_sheet", sheet, paper=paper)


def agent_data(
    agent: Agent,
    rules: HouseRules,
    today: date,
    photos: Photos = NO_PHOTOS,
    *,
    with_secrets: bool = False,
) -> Data:
    sheet = _sheet(compile_dossier(agent, rules), rules, with_secrets=with_secrets)
    sheet["date"] = dateline(today)
    sheet["photo"] = photo_data(agent, photos)
    return _as_a_villains(sheet) if agent.villain else sheet


def _as_a_villains(sheet: Data) -> Data:
    spare_aspects = [{"label": "", "text": ""}] * (_LINES_BESIDE_LADDER - len(sheet["aspects"]))
    return sheet | {
        "title": f"{sheet['name']} · Villain’s file",
        "aspects": sheet["aspects"] + spare_aspects,
        "spare_stunts": 0 if sheet["stunts"] else _SPARE_STUNTS,
    }


def _sheet(dossier: Dossier, rules: HouseRules, *, with_secrets: bool = False) -> Data:
    agent = dossier.agent
    has_record = agent.sessions_played or dossier.banked_points
    return {
        "title": f"{agent.known_as} · Agent dossier",
        "name": agent.known_as,
        "villain": agent.villain,
        "draft": agent.is_draft,
        "concept": agent.concept,
        "player": agent.player,
        "section": dossier.section.title if dossier.section else "",
        "cover_section": dossier.cover_section.title if dossier.cover_section else "",
        "budget": None,
        "aspects": [{"label": line.label, "text": line.text} for line in dossier.aspects],
        "temporary_aspects": [
            *(aspect.text for aspect in agent.condition.temporary_aspects),
            *map(ailments.in_brief, agent.condition.ailments),
        ],
        "ladder": _ladder(dossier),
        "stunts": [_stunt(held) for held in dossier.stunts],
        "spare_stunts": max(rules.stunt_count - len(dossier.stunts), 0),
        "stress": [stress_data(line) for line in dossier.stress],
        "consequences": [consequence_data(line) for line in dossier.consequences],
        "fate": dossier.fate,
        "refresh": {"value": dossier.refresh.value, "reasons": dossier.refresh.reasons},
        "banked_points": dossier.banked_points if has_record else None,
        "swing_dice": {"held": dossier.swing_dice, "limit": dossier.swing_dice_limit.value},
        "language_count": dossier.languages.value,
        "languages": agent.languages,
        "particulars": [{"label": line.label, "text": line.text} for line in dossier.particulars],
        "appearance": Prose(agent.appearance, with_secrets),
        "background": Prose(agent.background, with_secrets),
        "notes": Prose(agent.notes, with_secrets),
        "kit": kit_data(agent, rules),
    }


def _ladder(dossier: Dossier) -> list[Data]:
    """Every rung, and any level past either end that a draft has reached."""
    skills = {rung.level: [skill.name for skill in rung.skills] for rung in dossier.rungs}
    return [
        {
            "level": level,
            "word": ladder.word(level),
            "signed": ladder.signed(level),
            "skills": skills.get(level, []),
        }
        for level in sorted({*ladder.LADDER, *skills}, reverse=True)
    ]


def _stunt(held: HeldStunt) -> Data:
    return {
        "name": held.name,
        "choice": held.choice,
        "awaits_choice": held.awaits_choice,
        "tags": held.entry.tags if held.entry else (),
        "rule": held.rule,
        "is_own": held.is_own,
    }


def stress_data(line: StressLine) -> Data:
    return {
        "track": line.track.capitalize(),
        "circles": line.circles,
        "marked": line.marked,
        "spare": 0,
        "reasons": "" if line.total.is_plain else line.total.reasons,
    }


def _open_stress(line: StressLine, rules: HouseRules) -> Data:
    """A starting track, with spare circles for as far as the best skill would take it."""
    skill = rules.stress_skill(line.track)
    longest = stress_track(Agent(skills={skill.key: ladder.TOP}), line.track, rules)
    return stress_data(line) | {
        "spare": longest.value - line.circles,
        "reasons": f"{line.total.reasons}, and more for {skill.name}",
    }


def consequence_data(line: ConsequenceLine) -> Data:
    slot = line.slot
    return {
        "severity": slot.severity.capitalize(),
        "absorbs": slot.severity.absorbs,
        "source": f"{slot.track.capitalize()} only, from {slot.source}" if slot.track else "",
        "text": line.text,
        "healing": line.healing,
    }


def _budget(rules: HouseRules) -> Data:
    """What there is to spend, and the skills to spend it on."""
    return {
        "points": counted(rules.skill_points, "point"),
        "highest": ladder.signed(rules.highest_skill),
        "skills": [
            {"name": skill.name, "needs_stunt": skill.needs_stunt}
            for skill in rules.skills.values()
        ],
    }
