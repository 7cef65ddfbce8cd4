from django.urls import URLPattern, URLResolver, include, path

from campaigns.core import urls as core
from campaigns.core.actions.recruiting import take_agent
from campaigns.core.forms.recruiting import TakeAgent
from campaigns.core.views.framing import change
from campaigns.files import urls as files
from campaigns.hq import (
    file_page,
    front,
    invitation,
    journal,
    organisation,
    pack,
    plot_map,
    practice,
    reference,
    search,
    timeline,
    views,
)
from campaigns.missions import urls as missions
from campaigns.organisations import urls as organisations
from campaigns.sessions import urls as sessions

_one_campaign: list[URLPattern | URLResolver] = [
    path("", front.front, name="front"),
    path("pack.pdf", pack.pack, name="pack"),
    path("journal/", journal.journal, name="journal"),
    path("timeline/", timeline.timeline, name="timeline"),
    path("team/ready/", invitation.recruit, name="recruit"),
    path(
        "team/ready/take/",
        change(TakeAgent, take_agent, then=invitation.after_taking, players_too=True),
        name="take_agent",
    ),
    path("team/<uuid:agent_id>/practice/", practice.practice, name="practice"),
    path("search/", search.search, name="search"),
    path("search/glimpse/", search.glimpse, name="glimpse"),
    path("files/<uuid:subject_id>/", file_page.file_page, name="file"),
    path("rules/", reference.reference, name="rules"),
    path("rules/aid.pdf", reference.players_aid, name="aid"),
    path("rules/screen.pdf", reference.controls_screen, name="screen"),
    path("rules/<slug:chapter>/", reference.reference, name="rules_chapter"),
    path("rules/<slug:chapter>/<slug:key>/", reference.reference, name="rules_entry"),
    path("map/", plot_map.plot_map, name="map"),
    path("organisations/<uuid:organisation_id>/", organisation.organisation, name="organisation"),
    *core.inside,
    *files.inside,
    *organisations.inside,
    *missions.inside,
    *sessions.inside,
]

_campaigns: list[URLPattern | URLResolver] = [
    path("join/<slug:token>/", invitation.join, name="join"),
    path("join/<slug:token>/<slug:digest>.jpg", invitation.offered_face, name="offered_face"),
    *core.outside,
    *sessions.outside,
    path("campaigns/<uuid:campaign_id>/", include(_one_campaign)),
]

urlpatterns = [
    path("", views.home, name="home"),
    path("about/", views.about, name="about"),
    path("", include((_campaigns, "campaigns"))),
]
