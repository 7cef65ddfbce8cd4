from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class AccountsConfig(AppConfig):
    name = "swing.accounts"

    def ready(self) -> None:
        from swing.accounts.cookies import note_login

        user_logged_in.connect(note_login)
