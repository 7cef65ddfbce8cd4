from django.urls import path

from campaigns.exchange.notebooks import views

inside = [
    path("notebook/", views.send, name="notebook"),
    path("notebook/preview/", views.preview, name="notebook_preview"),
    path("notebook/steps/", views.steps, name="notebook_steps"),
    path("notebook/discard/", views.discard, name="discard_notebook"),
    path("vault.zip", views.vault, name="vault"),
]
