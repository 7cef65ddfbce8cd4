from django.urls import path

from campaigns.hq import views

urlpatterns = [
    path("", views.home, name="home"),
    path("about/", views.about, name="about"),
]
