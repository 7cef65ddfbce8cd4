"""An organisation with everything worked out, ready for a page or a printer."""

from dataclasses import dataclass

from swing.rules.dossiers.dossier import StressLine
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.opposition.aspect_lists import in_order
from swing.rules.organisations import figures
from swing.rules.organisations.catalogue import CatalogueEntry, catalogue
from swing.rules.organisations.sheet import Organisation, SkillRating


@dataclass(frozen=True)
class OrganisationDossier:
    organisation: Organisation
    scale: str
    scope: str
    aspects: list[str]
    skills: list[SkillRating]
    stress: list[StressLine]
    consequences: list[tuple[Severity, str]]
    # What each full track means for it.
    taken_out: list[str]
    points_allowed: int


def compile_dossier(organisation: Organisation) -> OrganisationDossier:
    book = catalogue()
    return OrganisationDossier(
        organisation=organisation,
        scale=_named(book.scales, organisation.scale),
        scope=_named(book.scopes, organisation.scope),
        aspects=in_order(organisation.aspects),
        skills=sorted(organisation.skills, key=lambda each: (-each.level, each.name)),
        stress=[_stress_line(organisation, track) for track in Track],
        consequences=[(each, organisation.consequences.get(each, "")) for each in Severity],
        taken_out=[book.taken_out[track] for track in figures.full_tracks(organisation)],
        points_allowed=figures.points_allowed(organisation),
    )


def _named(steps: tuple[CatalogueEntry, ...], figure: int) -> str:
    return f"{steps[figure - 1].name} ({figure})" if 1 <= figure <= len(steps) else str(figure)


def _stress_line(organisation: Organisation, track: Track) -> StressLine:
    total = figures.stress_track(organisation, track)
    return StressLine.of(track, total, figures.marked_stress(organisation, track))
