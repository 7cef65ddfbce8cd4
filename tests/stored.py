"""What a site holds for its users."""

from django.apps import apps

from swing.hosting.models import Tally


def everything():
    """Rate limits are left out, since they count a refused request too."""
    models = [model for model in apps.get_models() if model is not Tally]
    return {model: list(model._base_manager.values()) for model in models}
