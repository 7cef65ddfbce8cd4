"""A file's own page. Anything else that can be linked to has its notes and mentions here."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest
from django.template.response import TemplateResponse

from campaigns.core.selectors.team import active
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from campaigns.files.models import File
from campaigns.files.selectors.directory import address_of, directory_of, subject_of
from campaigns.files.selectors.files import as_read, file_of, is_privy, secrets_label
from campaigns.files.selectors.pins import pins_on
from campaigns.files.views.filing import form_for
from campaigns.files.views.story import story_context
from campaigns.missions.views.handouts import handouts_shown
from campaigns.organisations.selectors.knowledge import pieces_of
from campaigns.organisations.selectors.opposition import opponents_present
from campaigns.organisations.views.opponents import shown_card
from campaigns.sessions.selectors.diary import diary_of
from swing.pictures import uploads
from swing.prose.directory import Subject
from swing.prose.secrets import without_secrets
from swing.rules.organisations.intelligence import NAME


def _who_knows(viewer: Viewer, file: File) -> str:
    if not file.is_known_to_the_team:
        known = directory_of(viewer).by_id
        told = [known[id_] for id_ in map(UUID, file.known_to) if id_ in known]
        names = [each.name for each in told if viewer.is_control or each.id in viewer.own_agent_ids]
        if not names:
            return "Unknown to the players" if viewer.is_control else "Your own file"
        return f"Known {'only ' * viewer.is_control}to {' and '.join(sorted(names))}"
    begun = diary_of(viewer).filter(number__gt=0, starts_at__lte=file.known_at or file.created_at)
    since = begun.values_list("number", flat=True).last() if file.known_at else None
    return f"Known to the team since session {since}" if since else "Known to the team"


def _figures(viewer: Viewer, file: File) -> dict[str, Any]:
    """A player learns that there are any only when the name on them is revealed."""
    row = opponents_present(viewer).filter(file=file).select_related("file").first()
    if row and viewer.is_control:
        return {"shown": shown_card(viewer, row), "is_named": NAME in row.revealed}
    pieces = pieces_of(row) if row and NAME in row.revealed else ()
    return {"uncovered": sorted(n.words for n in pieces if n.is_revealed and n.key != NAME)}


def _keepers_context(viewer: Viewer, file: File) -> dict[str, Any]:
    """For its writer and Control."""
    subjects = directory_of(viewer).subjects
    context: dict[str, Any] = {
        "editor": form_for(viewer, file),
        "kinds": File.Kind.choices,
        "secret_aliases": file.secret_aliases.splitlines() if viewer.is_control else [],
        "places": sorted({each.name for each in subjects if each.kind == File.Kind.PLACE}),
        "largest_upload": uploads.LARGEST_UPLOAD,
        "too_large": uploads.TOO_LARGE,
        "accept": uploads.ACCEPT,
    }
    if viewer.is_control:
        namesakes = directory_of(viewer).called(file.name)
        team = [] if file.is_known_to_the_team else active(viewer)
        context |= {
            "is_known_to_the_team": file.is_known_to_the_team,
            "is_unknown": not file.known_to,
            "has_a_namesake": any(
                n.kind in File.Kind.values and n.id != file.id for n in namesakes
            ),
            "team": [(each.id, each.name, str(each.id) in file.known_to) for each in team],
        }
    return context


def _of_a_file(request: HttpRequest, viewer: Viewer, subject: Subject) -> dict[str, Any]:
    file = file_of(viewer, subject.id)
    texts = {name: as_read(viewer, file, getattr(file, name)) for name in ("summary", "text")}
    aspects = as_read(viewer, file, file.aspects)
    by_player = file.is_a_players
    directory = directory_of(viewer).for_text_by(a_player=by_player)
    named = directory.named_in(without_secrets("\n\n".join(texts.values())))
    context = story_context(request, viewer, subject, named) | texts
    context |= {
        "by_player": by_player,
        "aspects": aspects,
        "aliases": file.aliases.splitlines(),
        "picture": file.picture,
        "map": file.map,
        "pins": pins_on(viewer, file.id) if file.map else [],
        "who_knows": _who_knows(viewer, file),
        "privy": secrets_label(viewer, file),
        "whereabouts": [
            (place.name, address_of(viewer.campaign_id, place))
            for place in directory_of(viewer).around(subject)[1:]
        ],
    }
    context |= _figures(viewer, file)
    return context | (_keepers_context(viewer, file) if is_privy(viewer, file) else {})


@page
def file_page(request: HttpRequest, viewer: Viewer, subject_id: UUID) -> TemplateResponse:
    subject = subject_of(viewer, subject_id)
    if subject.kind in File.Kind.values:
        return TemplateResponse(request, "hq/file.html", _of_a_file(request, viewer, subject))
    context = story_context(request, viewer, subject)
    if subject.kind == "handout":
        mission = subject_of(viewer, subject.within)
        [handout] = handouts_shown(viewer, mission.id, only=subject.id)
        context |= {"mission": mission, "handout": handout}
    else:
        context["own_page"] = address_of(viewer.campaign_id, subject)
    return TemplateResponse(request, "hq/subject.html", context)
