"""Which handouts a viewer may see, and their Markdown as safe HTML."""

from collections.abc import Mapping
from html import unescape
from uuid import UUID

from django.db.models import QuerySet
from django.utils.html import strip_tags
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

from campaigns.core.access import Access
from campaigns.missions.models import Handout, Picture
from swing.compiled import compiled
from swing.rules.files.mission_shape import HandoutPart
from swing.rules.plot import Status

# This preset escapes raw HTML and refuses script links. An image would call on another site.
MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")


def handouts_for(access: Access) -> QuerySet[Handout]:
    present = Handout.objects.filter(
        mission__campaign=access.campaign, mission__deleted_at=None, deleted_at=None
    ).order_by("created_at")
    if access.is_control:
        return present
    return present.filter(revealed=True).exclude(mission__status=Status.PLANNED)


def pictures_in(handouts: QuerySet[Handout]) -> dict[UUID, bytes]:
    found = Picture.objects.filter(handout__in=handouts).values_list("handout", "jpeg")
    return {handout: bytes(jpeg) for handout, jpeg in found}


def as_part(handout: Handout, pictures: Mapping[UUID, bytes]) -> HandoutPart:
    """For a file."""
    words = {"name": handout.name, "text": handout.text, "revealed": handout.revealed}
    return HandoutPart(**words).model_copy(update={"picture": pictures.get(handout.id, b"")})


@compiled
def _picture_sizes(log_id: UUID) -> QuerySet[Handout, int]:
    present = Handout.objects.filter(
        log=log_id, deleted_at=None, mission__deleted_at=None, mission__campaign__deleted_at=None
    )
    return present.filter(picture_size__gt=0).values_list("picture_size", flat=True)


def bytes_held(log_id: UUID) -> int:
    """What the handouts' pictures take of the allowance."""
    return sum(_picture_sizes(log_id))


def as_html(text: str) -> SafeString:
    tokens = MARKDOWN.parse(text)
    for token in tokens:
        # The page has its own first and second headings, and allows no inline style.
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h3"
        token.attrs.pop("style", None)
    return SafeString(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))


def as_plain_text(text: str) -> str:
    """Its words and paragraphs without the Markdown, for print."""
    return unescape(strip_tags(as_html(text).replace("<li>", "• "))).strip()
