"""Tonight's pack: one PDF of all that the table needs."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaigns.core.selectors.team import serving
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import seated
from campaigns.core.views.team import team_photos
from campaigns.files.selectors.paper import album_of, as_the_team, without_unseen_pictures
from campaigns.hq.pack_files import named_files, whos_who
from campaigns.missions.selectors.plots import Plot, as_played, plots_where
from campaigns.missions.selectors.schemes import casts_of
from campaigns.sessions.selectors.answers import expected_next
from campaigns.sessions.selectors.diary import in_play, played_sessions
from campaigns.sessions.selectors.recap import recap_of
from swing.printing.pack import Pack, print_pack
from swing.rules.plots.plot import Status
from swing.web.downloads import download, is_ticked, paper_asked_for


def _plots_for_tonight(viewer: Viewer, planned: str | None) -> list[Plot]:
    """Those running, and then those that tonight may start, unless Control names the one."""
    plots = plots_where(viewer, Q(mission__status__in=(Status.RUNNING, Status.PLANNED)))
    running = [each for each in plots if each.mission.status == Status.RUNNING]
    ready = [each for each in plots if each.mission.status == Status.PLANNED]
    if planned:
        return running + [each for each in ready if str(each.mission.id) == planned]
    written = [each for each in ready if each.all_clues or each.scenes]
    return running + (written or ready[:1])


@require_safe
@seated
def pack(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The sheets go round the table, so they hold secrets only if Control asks."""
    viewer.require_control()
    last, playing = played_sessions(viewer).last(), in_play(viewer)
    plots = _plots_for_tonight(viewer, request.GET.get("planned"))
    members = serving(viewer) if is_ticked(request, "everyone") else expected_next(viewer)
    team = [member.agent for member in members]
    in_public = [member.standing.public_view_of(member.character) for member in members]
    missions = [each.with_scenes(as_played(viewer, each)) for each in plots]
    players, with_secrets = as_the_team(viewer), is_ticked(request, "secrets")
    contents = Pack(
        campaign=viewer.campaign.name,
        session=str(playing) if playing else f"Session {last.number + 1 if last else 1}",
        recap=without_unseen_pictures(players, recap_of(viewer, last)) if last else "",
        rules=viewer.rules,
        sheets=team if with_secrets else in_public,
        team=team,
        missions=missions,
        casts=casts_of(viewer, plots),
        photos=team_photos(viewer),
        whos_who=whos_who(players),
        named=named_files(viewer, missions),
        sheets_have_secrets=with_secrets,
    )
    pdf = print_pack(
        contents, paper=paper_asked_for(request), today=timezone.localdate(), album=album_of(viewer)
    )
    return download(pdf, f"{viewer.campaign} pack", "pdf")
