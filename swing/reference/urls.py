from django.urls import path

from swing.reference import views

app_name = "rules"
urlpatterns = [
    path("", views.reference, name="front"),
    path("aid.pdf", views.players_aid, name="aid"),
    path("screen.pdf", views.controls_screen, name="screen"),
    path("<slug:chapter>/", views.reference, name="chapter"),
    path("<slug:chapter>/<slug:key>/", views.reference, name="entry"),
]
