"""Organisations and alliances on paper: all of it for Control, and what the players have learnt."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import date

from swing.printing.agent_sheet import consequence_data, stress_data
from swing.printing.cards import deck_data, mentions, once_each
from swing.printing.passages import for_control
from swing.printing.pictures import Album, no_album
from swing.printing.press import Data, Paper, dateline, print_document
from swing.rules.agents.figures import Slot
from swing.rules.dossiers.dossier import ConsequenceLine
from swing.rules.mechanics import ladder
from swing.rules.opposition.cards import OpponentCard
from swing.rules.organisations.alliance import Alliance, Ally, Cohesion
from swing.rules.organisations.catalogue import catalogue
from swing.rules.organisations.dossier import compile_dossier
from swing.rules.organisations.intelligence import KnownOrganisation
from swing.rules.organisations.sheet import Holding, Organisation, SkillRating
from swing.rules.wars import efforts


def print_organisation(
    organisation: Organisation,
    *,
    members: Sequence[OpponentCard] = (),
    hazards: Mapping[str, Sequence[OpponentCard]] | None = None,
    alliance: str = "",
    album: Album = no_album,
    paper: Paper,
    today: date,
) -> bytes:
    """Control's dossier, and then the cards. `hazards` are by holding id."""
    hazards = hazards or {}
    guarded = [(holding, hazards.get(holding.id, ())) for holding in organisation.holdings]
    cards = [*members, *once_each(guards for _, guards in guarded)]
    sheet = _organisation(organisation) | {
        "date": dateline(today),
        "alliance": alliance,
        "members": mentions(members),
        "holdings": [_holding(holding, guards) for holding, guards in guarded],
        "deck": deck_data(organisation.known_as, cards, today),
    }
    return print_document("organisation_sheet", sheet, paper=paper, album=album)


def print_alliance(
    alliance: Alliance,
    organisations: Mapping[str, Organisation],
    *,
    paper: Paper,
    today: date,
    album: Album = no_album,
) -> bytes:
    """`organisations` are by id, and should include those that have left."""
    members = {id_: organisations[id_] for id_ in alliance.members if id_ in organisations}
    skills = [_pooled(rating, members) for rating in efforts.pooled_skills(members).values()]
    sheet = {
        "title": f"{alliance.name} · Alliance dossier",
        "name": alliance.name,
        "date": dateline(today),
        "concept": alliance.concept,
        "has_collapsed": alliance.has_collapsed,
        "why_it_collapsed": alliance.why_it_collapsed,
        "cohesion": _cohesion(alliance.cohesion),
        "allies": [_ally(ally, organisations.get(ally.id)) for ally in alliance.allies],
        "skills": sorted(skills, key=lambda skill: (-skill["bonus"], skill["name"])),
        "notes": for_control(alliance.notes),
    }
    return print_document("alliance_sheet", sheet, paper=paper, album=album)


def print_known(known: KnownOrganisation, *, paper: Paper, today: date) -> bytes:
    """The players' dossier, which never hints at how much more there is."""
    sheet = asdict(known) | {
        "title": f"{known.name} · Intelligence report",
        "date": dateline(today),
    }
    return print_document("known_sheet", sheet, paper=paper)


def _organisation(organisation: Organisation) -> Data:
    dossier = compile_dossier(organisation)
    return {
        "title": f"{organisation.known_as} · Organisation dossier",
        "name": organisation.known_as,
        "concept": organisation.concept,
        "scale": dossier.scale,
        "scope": dossier.scope,
        "arenas": organisation.arenas,
        "points": {"spent": organisation.points_spent, "allowed": dossier.points_allowed},
        "aspects": dossier.aspects,
        "skills": [_skill(rating) for rating in dossier.skills],
        "stress": [stress_data(line) for line in dossier.stress],
        "consequences": [
            consequence_data(ConsequenceLine(Slot(severity, severity), text))
            for severity, text in dossier.consequences
        ],
        "taken_out": dossier.taken_out,
        "notes": for_control(organisation.notes),
    }


def _skill(rating: SkillRating) -> Data:
    entry = catalogue().skills.get(rating.key)
    return {
        "name": rating.name,
        "word": ladder.word(rating.level),
        "signed": ladder.signed(rating.level),
        "was": ladder.rung(rating.at_best) if rating.level < rating.at_best else "",
        "summary": entry.summary if entry else "",
    }


def _holding(holding: Holding, hazards: Sequence[OpponentCard]) -> Data:
    book = catalogue().qualities
    return {
        "name": holding.name,
        "description": holding.description,
        "qualities": [book[key].model_dump() for key in holding.qualities if key in book],
        "aspect": holding.aspect,
        "hazards": mentions(hazards),
        "destroyed": holding.destroyed,
    }


def _cohesion(cohesion: Cohesion) -> Data:
    return {
        "circles": cohesion.track.value,
        "marked": cohesion.lost,
        "left": cohesion.left,
        "reasons": cohesion.track.reasons,
    }


def _ally(ally: Ally, organisation: Organisation | None) -> Data:
    return {
        "name": organisation.known_as if organisation else "No longer on file",
        "concept": organisation.concept if organisation else "",
        "cohesion": _cohesion(ally.cohesion),
        "has_left": ally.has_left,
        "walked_out": ally.walked_out,
    }


def _pooled(rating: SkillRating, members: efforts.Members) -> Data:
    bonus = efforts.skill_bonus(members, rating.id)
    holders = (members[id_] for id_ in efforts.sharing(members, rating.id))
    return {
        "name": rating.name,
        "bonus": bonus.value,
        "word": ladder.word(bonus.value),
        "signed": ladder.signed(bonus.value),
        "reasons": "" if bonus.is_plain else bonus.reasons,
        "holders": [
            {"name": holder.known_as, "signed": ladder.signed(holder.level(rating.id))}
            for holder in holders
        ],
    }
