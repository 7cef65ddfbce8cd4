"""The API's own page, drawn from its OpenAPI document."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.http import urlencode
from django.utils.safestring import SafeString
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from campaigns.api.errors import ERRORS
from campaigns.api.routes import description

Json = dict[str, Any]

_TYPES = {
    "boolean": "true or false",
    "date-time": "time",
    "integer": "whole number",
    "string": "text",
    "uuid": "id",
}


@dataclass(frozen=True)
class FieldLine:
    name: str
    type: SafeString
    words: SafeString
    is_required: bool


@dataclass(frozen=True)
class Shape:
    name: str
    words: SafeString
    fields: list[FieldLine]


@dataclass(frozen=True)
class Route:
    """`sample` is what follows the site's address in an example, and `body` what it sends."""

    id: str
    tag: str
    method: str
    steps: list[str]
    summary: str
    words: SafeString
    needs_token: bool
    fields: list[FieldLine]
    gives: SafeString
    sample: str
    body: str


def _words(schema: Json) -> SafeString:
    text = escape(schema.get("description", ""))
    return SafeString(re.sub("`(.+?)`", r"<code>\1</code>", text))


def _name_in(reference: Json) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _shape(name: str) -> Json:
    shape: Json = description()["components"]["schemas"][name]
    return shape


def _resolved(schema: Json) -> Json:
    """Ninja wraps a reference that has a default."""
    (inner,) = schema.get("allOf", [schema])
    return _shape(_name_in(inner)) if "$ref" in inner else inner


def _shapes_within(part: Any) -> dict[str, Json]:
    """Those that a part of the document refers to, and those that they do."""
    found: dict[str, Json] = {}
    for name in set(re.findall(r"#/components/schemas/(\w+)", json.dumps(part))):
        found |= {name: _shape(name)} | _shapes_within(_shape(name))
    return found


def _type_of(schema: Json) -> SafeString:
    if "anyOf" in schema:
        return SafeString(" or ".join(map(_type_of, schema["anyOf"])))
    if "items" in schema:
        return format_html("list of {}", _type_of(schema["items"]))
    if choices := _resolved(schema).get("enum"):
        return escape(" | ".join(choices))
    if "$ref" in schema:
        return format_html('<a href="#{0}">{0}</a>', _name_in(schema))
    if "maximum" in schema:
        return escape(f"{schema['minimum']:,} to {schema['maximum']:,}")
    kind: str = schema.get("format") or schema["type"]
    return escape(_TYPES.get(kind, kind))


def _fields_of(shape: Json) -> list[FieldLine]:
    return [
        FieldLine(name, _type_of(field), _words(field), name in shape.get("required", ()))
        for name, field in shape.get("properties", {}).items()
    ]


def _sent_to(operation: Json) -> Json:
    """Its body, or else its query, as the schema of one object."""
    if body := operation.get("requestBody"):
        return _resolved(body["content"]["application/json"]["schema"])
    query = [each for each in operation["parameters"] if each["in"] == "query"]
    return {
        "properties": {each["name"]: each["schema"] for each in query},
        "required": [each["name"] for each in query if each["required"]],
    }


def _route(path: str, method: str, operation: Json) -> Route:
    sent, is_post = _sent_to(operation), method == "post"
    examples = {
        name: field["examples"][0]
        for name, field in sent["properties"].items()
        if "examples" in field
    }
    sample = re.sub(r"\{(\w+)_id\}", lambda id_: f"${id_[1].upper()}", path)
    return Route(
        id=operation["operationId"],
        tag=operation["tags"][0],
        method=method.upper(),
        steps=path.removeprefix(reverse("api:api-root")).split("/"),
        summary=operation["summary"],
        words=_words(operation),
        needs_token="security" in operation,
        fields=_fields_of(sent),
        gives=_type_of(operation["responses"][200]["content"]["application/json"]["schema"]),
        sample=f"{sample}?{urlencode(examples)}" if examples and not is_post else sample,
        body=json.dumps(examples) if examples and is_post else "",
    )


@cache
def _contents() -> dict[str, Any]:
    document = description()
    routes = [
        _route(path, method, operation)
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    ]
    # What is sent is shown with its route.
    answers = [each["responses"] for path in document["paths"].values() for each in path.values()]
    shapes = [
        Shape(name, _words(shape), _fields_of(shape))
        for name, shape in sorted(_shapes_within(answers).items())
        if "properties" in shape
    ]
    return {"routes": routes, "shapes": shapes, "errors": ERRORS}


@csrf_exempt
@require_safe
def manual(request: HttpRequest) -> HttpResponse:
    origin = request.build_absolute_uri("/").removesuffix("/")
    return render(request, "api/manual.html", _contents() | {"origin": origin})


@csrf_exempt
@require_safe
def openapi(request: HttpRequest) -> HttpResponse:
    return JsonResponse(description())
