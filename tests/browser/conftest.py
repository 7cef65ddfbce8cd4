import os
import shutil

import pytest
from django.conf import settings
from playwright.sync_api import sync_playwright

from tests.desk import Desk
from tests.factories import UserFactory
from tests.samples import ines

# The shell comes first. A whole browser draws its tabs and toolbar even when it is headless.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
UNWANTED_FEATURES = [
    # Each link followed would build a new frame and compositor.
    "RenderDocument",
    # Each new profile would start two more processes: the address bar's menus, and a spare.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's own, so these are repeated from it.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"),
    *("DestroyProfileOnBrowserClose", "PaintHolding", "ThirdPartyStoragePartitioning"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "NetworkTimeServiceQuerying"),
    *("AimEnabled", "LensOverlay", "MediaRouter", "OptimizationHints", "PreconnectToSearch"),
]
QUIET = [
    "--disable-gpu",
    # For the browser's own toolbar. The site has no animations.
    "--force-prefers-reduced-motion",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
]


@pytest.fixture(scope="package")
def browser(django_db_setup):
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not chromium:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("There is no Chromium on the PATH.")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright runs an event loop, in which Django would refuse to query.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def open_page(browser, site):
    """Opens a new browser profile. A script error or a blocked inline style fails the test."""
    contexts, errors = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(width=1280, client=None, **options):
        context = browser.new_context(
            base_url=site.url, viewport={"width": width, "height": 800}, **options
        )
        contexts.append(context)
        if client:
            session = client.cookies[settings.SESSION_COOKIE_NAME].value
            context.add_cookies(
                [{"name": settings.SESSION_COOKIE_NAME, "value": session, "url": site.url}]
            )
        page = context.new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", errors.append)
        page.on("console", note_violation)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def at_desk(open_page):
    """Opens one of an agent's pages as its owner."""

    def at_desk(route, agent=None, *, is_rung=True, **options):
        desk = Desk(UserFactory(), ines() if agent is None else agent)
        page = open_page(client=desk.client, **options)
        if not is_rung:
            page.route("**/rings/", lambda route: None)
        page.goto(desk.url(route))
        return desk, page

    return at_desk
