from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.exchange.demo import play_demo
from swing.accounts.guests import viewer_or_new_guest
from swing.hosting import rate_limits


@require_POST
def demo(request: HttpRequest) -> HttpResponse:
    rate_limits.IMPORTS.draw(request)
    return redirect(play_demo(viewer_or_new_guest(request)))
