from django.apps import AppConfig


class SessionsConfig(AppConfig):
    name = "campaigns.sessions"
    label = "game_sessions"  # Django has taken `sessions`.
