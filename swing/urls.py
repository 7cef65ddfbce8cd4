from django.urls import include, path

from swing.hosting.views import health

urlpatterns = [
    path("", include("campaigns.hq.urls")),
    path("", include("campaigns.exchange.urls")),
    path("", include("campaigns.options.urls")),
    path("", include("characters.urls")),
    path("", include("campaigns.api.urls")),
    path("rules/", include("swing.reference.urls")),
    path("account/", include("swing.accounts.urls")),
    path("healthz", health, name="health"),
]

handler400 = "swing.web.errors.bad_request"
handler403 = "swing.web.errors.forbidden"
handler500 = "swing.web.errors.server_error"
