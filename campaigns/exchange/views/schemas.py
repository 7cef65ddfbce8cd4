"""Each file's JSON Schema, made from the model that reads it."""

from functools import cache

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from pydantic.json_schema import GenerateJsonSchema

from campaigns.exchange.importing.opening import SHAPES
from swing.formats.writing import as_json


@cache
def _schema_text(name: str) -> str:
    shape = SHAPES[name]
    made = shape.model_json_schema()
    made["properties"] |= {
        "format": {"const": name},
        "version": {"type": "integer", "minimum": 1, "maximum": shape.newest_version},
    }
    return as_json({"$schema": GenerateJsonSchema.schema_dialect, **made, "title": name})


@require_safe
def schema(request: HttpRequest, name: str) -> HttpResponse:
    if name not in SHAPES:
        raise Http404
    headers = {"Access-Control-Allow-Origin": "*"}
    return HttpResponse(_schema_text(name), "application/schema+json", headers=headers)
