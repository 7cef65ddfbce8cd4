from django.urls import URLPattern, URLResolver, include, path

from campaigns.core.actions import setting_rules
from campaigns.core.forms.campaign import Switch
from campaigns.core.views.framing import change
from campaigns.options import views
from campaigns.options.forms import SetFigure
from campaigns.options.screens import screens_of
from swing.rules.options import OPTIONS

app_name = "options"

_inside: list[URLPattern | URLResolver] = [
    path("", views.switches, name="list"),
    *(path(f"{key}/", include(list(screens_of(key).routes))) for key in OPTIONS),
    path("<slug:key>/", views.option_page, name="page"),
    path("<slug:key>/switch/", change(Switch, setting_rules.switch_option), name="switch"),
    path("<slug:key>/figures/", change(SetFigure, setting_rules.set_option_figure), name="figure"),
    path("<slug:key>/moves/", views.move, name="move"),
]

urlpatterns = [path("campaigns/<uuid:campaign_id>/options/", include(_inside))]
