from collections.abc import Mapping
from uuid import UUID

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.files.declaring import Pictured
from swing.pictures.silhouettes import silhouette

register = template.Library()


@register.simple_tag
def face(thing: Pictured, faces: Mapping[UUID, str] | None = None) -> SafeString:
    """Its picture if `faces` has one, and otherwise its silhouette."""
    if address := faces and faces.get(thing.id):
        return format_html(
            '<span class="face"><img src="{}" alt="" loading="lazy"></span>', address
        )
    return SafeString(f'<span class="face">{silhouette(thing.id, thing.kind)}</span>')
