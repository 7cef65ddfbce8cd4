"""The API, put together from its parts."""

from functools import cache
from typing import Any

from ninja import NinjaAPI
from ninja.operation import Operation
from ninja.renderers import JSONRenderer

from campaigns.api.bearer import PersonalToken
from campaigns.api.errors import Error, answer_errors_of
from campaigns.api.v1 import agents, files, journal, missions, odds, rolls, seats, threads

_PARTS = {
    "Campaigns": seats,
    "Agents": agents,
    "Missions": missions,
    "Files": files,
    "Threads": threads,
    "Journal": journal,
    "Rolls": rolls,
    "Odds": odds,
}


class _Renderer(JSONRenderer):
    json_dumps_params = {"ensure_ascii": False}


class _Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        """Generated clients name their methods by it, so it must outlive a module's move."""
        return operation.view_func.__name__


api = _Api(
    title="SWING HQ",
    version="1",
    description="Read and search a campaign, mark clues, keep threads, and roll the dice.",
    urls_namespace="api",
    auth=PersonalToken(),
    renderer=_Renderer(),
    openapi_url=None,
)
answer_errors_of(api)
for tag, part in _PARTS.items():
    api.add_router("", part.router, tags=[tag])


@cache
def description() -> dict[str, Any]:
    """The OpenAPI document. Any route can give an Error."""
    document = api.get_openapi_schema()
    document["components"]["schemas"]["Error"] = Error.model_json_schema()
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    for methods in document["paths"].values():
        for operation in methods.values():
            operation["responses"]["default"] = {"description": "An error", "content": content}
    return document
