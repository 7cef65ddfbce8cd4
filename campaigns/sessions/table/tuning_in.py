"""How a television with no seat finds the display."""

import re
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from swing.hosting import rate_limits
from swing.hosting.links import link_to_pass_on
from swing.hosting.network import address_for_others
from swing.web.decorators import require_safe_or_post


@never_cache
@require_safe_or_post
def enter_code(request: HttpRequest) -> HttpResponse:
    """A television's keyboard is slow, so neither case nor spaces matter."""
    if request.method != "POST":
        return render(request, "table/enter_code.html")
    rate_limits.DISPLAY_CODES.draw(request)
    code = re.sub(r"[^A-Z0-9]", "", request.POST.get("code", "").upper())[:20]
    current = Campaign.objects.filter(display_code_expires_at__gt=timezone.now())
    if token := current.filter(display_code=code).values_list("display_token", flat=True).first():
        return redirect("campaigns:linked_display", token)
    context = {"code": code, "is_wrong": True}
    return render(request, "table/enter_code.html", context, status=HTTPStatus.UNPROCESSABLE_ENTITY)


def link_context(request: HttpRequest, viewer: Viewer) -> dict[str, Any]:
    """For Control to pass on."""
    viewer.require_control()
    campaign, expires = viewer.campaign, viewer.campaign.display_code_expires_at
    if not campaign.display_token:
        return {}
    path = reverse("campaigns:linked_display", args=[campaign.display_token])
    return {
        "link": link_to_pass_on(request, path),
        "code": campaign.display_code if expires and expires > timezone.now() else "",
        "code_expires_at": expires,
        "code_page": address_for_others(request, reverse("campaigns:enter_code")),
    }
