"""Which migrations the database has had, and the tables that they make."""

from collections.abc import Collection

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

# An app's label and a migration's name.
Step = tuple[str, str]


def applied_steps() -> list[Step]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def unknown_steps(steps: Collection[Step]) -> list[str]:
    """Those that only a newer release has."""
    known = MigrationLoader(None).disk_migrations
    return [".".join(step) for step in steps if step not in known]


def tables_after(steps: Collection[Step]) -> dict[str, type[Model]]:
    """The models as they then were, by label. A many-to-many link is a table of its own."""
    registry = MigrationLoader(None).project_state(list(steps)).apps
    return {
        model._meta.label_lower: model
        for model in registry.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }
