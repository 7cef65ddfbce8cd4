"""Promises, leads and theories."""

from dataclasses import asdict
from functools import partial
from uuid import UUID

from django.http import HttpRequest
from ninja import Query, Router
from pydantic import Field

from campaigns.api.repeats import once, receipt_for, subject_of_receipt
from campaigns.api.scope import OutOfScope, token_of, viewer_to_play, viewer_to_read
from campaigns.api.v1 import file_shapes as shapes
from campaigns.api.v1.request_shapes import Body, PageQuery, RetryKey
from campaigns.core.viewer import Viewer
from campaigns.files.actions import remarking
from campaigns.files.models import Thread
from campaigns.files.selectors.known import known_thread
from campaigns.files.selectors.remarks import thread_of, threads_for
from swing.rules.basics.text import FilledLine

router = Router()

_THREADS = "/campaigns/{uuid:campaign_id}/threads"


class ThreadsQuery(PageQuery):
    settled: bool = Field(False, description="Gives the settled ones, and not the open ones.")


class NewThread(Body):
    kind: shapes.ThreadKind = Field("lead", description="It is a lead unless you say.")
    line: FilledLine = Field(examples=["Who pays the tailor?"])
    private: bool = Field(False, description="Keeps it to you and Control.")
    key: RetryKey = ""


class Settlement(Body):
    outcome: FilledLine = Field(description="How it ended.", examples=["The embassy does."])
    key: RetryKey = ""


def thread_shape(viewer: Viewer, thread: Thread) -> shapes.Thread:
    return shapes.Thread(**asdict(known_thread(viewer, thread)))


@router.get(_THREADS, response=shapes.ThreadList, summary="List threads")
def list_threads(
    request: HttpRequest, campaign_id: UUID, query: Query[ThreadsQuery]
) -> shapes.ThreadList:
    """The open ones. The newest comes first."""
    viewer = viewer_to_read(token_of(request), campaign_id)
    shown, has_more = query.cut(threads_for(viewer).filter(settled_at__isnull=not query.settled))
    return shapes.ThreadList(threads=[thread_shape(viewer, n) for n in shown], has_more=has_more)


@router.post(_THREADS, response=shapes.Thread, summary="Add a thread")
def add_thread(request: HttpRequest, campaign_id: UUID, new: NewThread) -> shapes.Thread:
    """It is signed as yours, and stands on the files that it names."""
    token = token_of(request)
    viewer = viewer_to_play(token, campaign_id)
    if new.private and not token.sees_secrets:
        raise OutOfScope("A private thread needs a token that sees your secrets.")
    receipt = receipt_for(viewer.seat.id, new.key, new.kind, new.line, new.private)
    add = partial(remarking.add_thread, viewer, kind=new.kind, line=new.line, private=new.private)
    once(receipt, add)
    reader = viewer_to_read(token, campaign_id)
    return thread_shape(reader, thread_of(reader, subject_of_receipt(receipt)))


@router.post(
    _THREADS + "/{uuid:thread_id}/settle", response=shapes.Thread, summary="Settle a thread"
)
def settle_thread(
    request: HttpRequest, campaign_id: UUID, thread_id: UUID, settlement: Settlement
) -> shapes.Thread:
    """Anyone who can read it may settle it."""
    token, outcome = token_of(request), settlement.outcome
    # A token that is told no secrets must not reach a private one.
    thread_of(viewer_to_read(token, campaign_id), thread_id)
    viewer = viewer_to_play(token, campaign_id)
    settle = partial(remarking.settle, viewer, thread_id=thread_id, outcome=outcome)
    once(receipt_for(thread_id, settlement.key, outcome), settle)
    reader = viewer_to_read(token, campaign_id)
    return thread_shape(reader, thread_of(reader, thread_id))
