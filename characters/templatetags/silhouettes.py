from uuid import UUID

from django import template
from django.utils.safestring import SafeString

from swing.pictures import silhouettes

register = template.Library()


@register.simple_tag
def silhouette(id_: UUID | str, kind: str = "person") -> SafeString:
    """For what has no picture."""
    return SafeString(silhouettes.silhouette(UUID(str(id_)), kind))
