from django.apps import AppConfig


class ApiConfig(AppConfig):
    name = "campaigns.api"

    def ready(self) -> None:
        from campaigns.api.tokens import revoke_all
        from swing.accounts.passwords import password_reset

        password_reset.connect(revoke_all)
