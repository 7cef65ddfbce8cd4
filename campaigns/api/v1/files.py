"""Files, with what is written on them and of them, and the search."""

from collections.abc import Iterable
from dataclasses import asdict
from html import unescape
from uuid import UUID

from django.db.models.functions import Lower
from django.http import HttpRequest
from django.utils.html import strip_tags
from ninja import Query, Router
from pydantic import BaseModel, Field

from campaigns.api.scope import token_of, viewer_to_read
from campaigns.api.v1 import file_shapes as shapes
from campaigns.api.v1.request_shapes import PageQuery
from campaigns.api.v1.threads import thread_shape
from campaigns.core.viewer import Viewer
from campaigns.files.declaring import Passage
from campaigns.files.models import File
from campaigns.files.selectors import searching
from campaigns.files.selectors.directory import directory_of, subject_of
from campaigns.files.selectors.files import file_of, files_for
from campaigns.files.selectors.known import known_file, known_note
from campaigns.files.selectors.mentions import mentions_of
from campaigns.files.selectors.quoting import Quote
from campaigns.files.selectors.remarks import notes_on, open_threads
from swing.rules.basics.text import FilledLine

router = Router()

_CAMPAIGN = "/campaigns/{uuid:campaign_id}"


class FilesQuery(PageQuery):
    kind: shapes.FileKind | None = Field(None, description="Gives only those of this kind.")


class FileQuery(BaseModel):
    mentions: int = Field(
        15, ge=1, le=200, description="The most to give. It is 15 unless you say."
    )


class SearchQuery(BaseModel):
    q: FilledLine = Field(description="The words, or their starts.", examples=["singer Lisbon"])
    limit: int = Field(10, ge=1, le=200, description="The most to give. It is 10 unless you say.")


def _passage(viewer: Viewer, passage: Passage, quotes: Iterable[Quote]) -> shapes.Passage:
    subject = directory_of(viewer).by_id.get(passage.belongs_to or passage.id)
    return shapes.Passage(
        label=passage.label,
        name=passage.name,
        file_id=subject.id if subject and subject.kind in File.Kind.values else None,
        path=passage.url,
        sentences=[
            shapes.Sentence(text=unescape(strip_tags(each.html)).strip(), secret=each.is_secret)
            for each in quotes
        ],
    )


@router.get(_CAMPAIGN + "/files", response=shapes.FileList, summary="List files")
def list_files(
    request: HttpRequest, campaign_id: UUID, query: Query[FilesQuery]
) -> shapes.FileList:
    """The people, places, things and notes that you know of, by name."""
    viewer = viewer_to_read(token_of(request), campaign_id)
    files = files_for(viewer).order_by(Lower("name"), "id")
    shown, has_more = query.cut(files.filter(kind=query.kind) if query.kind else files)
    lines = [shapes.FileLine(**asdict(known_file(viewer, file))) for file in shown]
    return shapes.FileList(files=lines, has_more=has_more)


@router.get(_CAMPAIGN + "/files/{uuid:file_id}", response=shapes.File, summary="Read a file")
def get_file(
    request: HttpRequest, campaign_id: UUID, file_id: UUID, query: Query[FileQuery]
) -> shapes.File:
    """With its notes, its open threads, and the sentences that name it."""
    viewer = viewer_to_read(token_of(request), campaign_id)
    file = file_of(viewer, file_id)
    mentions = mentions_of(viewer, subject_of(viewer, file_id), query.mentions)
    threads = open_threads(viewer).filter(id__in=mentions.open_threads)
    return shapes.File(
        **asdict(known_file(viewer, file)),
        secret_aliases=file.secret_aliases.splitlines() if viewer.is_control else [],
        known_to_team=file.is_known_to_the_team,
        notes=[shapes.Note(**asdict(known_note(viewer, n))) for n in notes_on(viewer, file_id)],
        threads=[thread_shape(viewer, thread) for thread in threads],
        mentions=[_passage(viewer, each.passage, each.quotes) for each in mentions.found],
        has_more_mentions=mentions.has_more,
    )


@router.get(_CAMPAIGN + "/search", response=shapes.SearchResults, summary="Search a campaign")
def search(
    request: HttpRequest, campaign_id: UUID, query: Query[SearchQuery]
) -> shapes.SearchResults:
    """All of it that you may read, as the box on its pages does, but not the rules."""
    viewer = viewer_to_read(token_of(request), campaign_id)
    results = searching.search(viewer, query.q, query.limit)
    hits = [_passage(viewer, hit.passage, filter(None, [hit.quote])) for hit in results.hits]
    return shapes.SearchResults(hits=hits, has_more=results.has_more, instead=results.instead)
