"""The accessibility checker, with as little as possible passing between Python and the page."""

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

# The full result lists every rule that passed, and is slow to copy out.
RUN = "axe.run({resultTypes: ['violations']}).then(({violations}) => ({violations}))"


def load_axe(page):
    """Through DevTools, since `page.evaluate` takes nearly twice as long over so large a script."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Runtime.evaluate", {"expression": AXE_SCRIPT})
    devtools.detach()


def assert_passes_axe(page, where=""):
    if page.evaluate("typeof axe") == "undefined":
        load_axe(page)
    found = AxeResults(page.evaluate(RUN))
    assert found.violations_count == 0, f"{page.url} {where}\n{found.generate_report()}"
