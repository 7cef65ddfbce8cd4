from django.urls import URLPattern, URLResolver, include, path

from campaigns.core import urls as core
from campaigns.exchange import views as exchange
from campaigns.hq import front, journal, search, views
from campaigns.missions import urls as missions
from campaigns.sessions import urls as sessions

_one_campaign: list[URLPattern | URLResolver] = [
    path("", front.front, name="front"),
    path("pack.pdf", front.pack, name="pack"),
    path("journal/", journal.journal, name="journal"),
    path("search/", search.search, name="search"),
    *core.inside,
    *missions.inside,
    *sessions.inside,
]

_campaigns: list[URLPattern | URLResolver] = [
    *core.outside,
    path("campaigns/demo/", exchange.demo, name="demo"),
    path("campaigns/<uuid:campaign_id>/", include(_one_campaign)),
]

urlpatterns = [
    path("", views.home, name="home"),
    path("about/", views.about, name="about"),
    path("", include((_campaigns, "campaigns"))),
]
