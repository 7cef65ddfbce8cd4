from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import RedirectView

from campaigns.api import docs_page, token_page
from campaigns.api.routes import api

_tokens = [
    path("", token_page.tokens, name="list"),
    path("<uuid:token_id>/revoke/", token_page.revoke, name="revoke"),
]

_v1: list[URLPattern | URLResolver] = [
    # Ninja has a route of this name too, which only gives 404.
    path("", RedirectView.as_view(pattern_name="api:docs"), name="api-root"),
    path("docs", docs_page.manual, name="docs"),
    path("openapi.json", docs_page.openapi, name="openapi"),
    *api.urls[0],
]

urlpatterns = [
    path("account/tokens/", include((_tokens, "tokens"))),
    path("api/v1/", include((_v1, "api"))),
]
