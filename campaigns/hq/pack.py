"""Tonight's pack: one PDF of all that the table needs."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaigns.core.access import Access
from campaigns.core.pages import seated
from campaigns.core.team import serving
from campaigns.core.views.team import as_teammates_see, team_photos
from campaigns.missions.plots import Plot, as_played, plots_where
from campaigns.missions.schemes import casts_of
from campaigns.sessions.diary import in_play, last_played
from campaigns.sessions.recap import recap_of
from swing.downloads import download, paper_asked_for
from swing.printing.pack import Pack, print_pack
from swing.rules.plots.plot import Status


def _plots_for_tonight(access: Access, planned: str | None) -> list[Plot]:
    """Those running, and then those that tonight may start, unless Control names the one."""
    plots = plots_where(access, Q(mission__status__in=(Status.RUNNING, Status.PLANNED)))
    running = [each for each in plots if each.mission.status == Status.RUNNING]
    ready = [each for each in plots if each.mission.status == Status.PLANNED]
    if planned:
        return running + [each for each in ready if str(each.mission.id) == planned]
    written = [each for each in ready if any(act.clues for act in each.whole.acts)]
    return running + (written or ready[:1])


@require_safe
@seated
def pack(request: HttpRequest, access: Access) -> HttpResponse:
    """The sheets go round the table, so they hold secrets only if Control asks."""
    access.require_control()
    last, playing = last_played(access), in_play(access)
    plots = _plots_for_tonight(access, request.GET.get("planned"))
    team = [member.agent for member in serving(access)]
    contents = Pack(
        campaign=access.campaign.name,
        session=str(playing) if playing else f"Session {last.number + 1 if last else 1}",
        recap=recap_of(access, last) if last else "",
        rules=access.rules,
        sheets=team if request.GET.get("secrets") else as_teammates_see(access),
        team=team,
        missions=[as_played(access, each) for each in plots],
        casts=casts_of(access, plots),
        photos=team_photos(access),
    )
    pdf = print_pack(contents, paper=paper_asked_for(request), today=timezone.localdate())
    return download(pdf, f"{access.campaign} pack", "pdf")
