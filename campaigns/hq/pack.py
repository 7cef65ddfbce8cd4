"""Tonight's pack: one PDF of all that the table needs."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaigns.core.access import Access
from campaigns.core.pages import seated
from campaigns.core.team import serving
from campaigns.core.views.team import as_teammates_see, team_photos
from campaigns.missions.plots import RUNNING, as_played, plots_where
from campaigns.missions.schemes import casts_of
from campaigns.sessions.diary import in_play, last_played
from campaigns.sessions.recap import recap_of
from swing.downloads import download, paper_asked_for
from swing.printing.pack import Pack, print_pack


@require_safe
@seated
def pack(request: HttpRequest, access: Access) -> HttpResponse:
    """The sheets go round the table, so they hold secrets only if Control asks."""
    access.require_control()
    last, playing = last_played(access), in_play(access)
    plots = plots_where(access, RUNNING)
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
