from django.apps import AppConfig
from django.db.models.signals import post_migrate


class JournalConfig(AppConfig):
    name = "swing.journal"

    def ready(self) -> None:
        from swing.journal.reindexing import fill_missing_words

        post_migrate.connect(fill_missing_words, sender=self)
