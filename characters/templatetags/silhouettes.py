from uuid import UUID

from django import template
from django.utils.safestring import SafeString

from swing.pictures import silhouettes

register = template.Library()


@register.simple_tag
def silhouette(id_: UUID) -> SafeString:
    """For someone who has no portrait."""
    return SafeString(silhouettes.silhouette(id_, "person"))
