"""The accessibility checker, with as little as possible passing between Python and the page."""

from axe_playwright_python.base import AXE_SCRIPT

# The rules whose answers can change with the colour scheme.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]

# The full result lists every rule that passed, and is slow to copy out.
RUN = """async (rules) => {
  const {violations} = await axe.run({resultTypes: ["violations"], runOnly: rules ?? undefined});
  return violations.flatMap(({id, nodes}) =>
    nodes.map((node) => `${id} at ${node.target}. ${node.failureSummary.replace(/\\s+/g, " ")}`));
}"""


def load_axe(page):
    """Through DevTools, since `page.evaluate` takes nearly twice as long over so large a script."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Runtime.evaluate", {"expression": AXE_SCRIPT})
    devtools.detach()


def axe_faults(page, rules=None):
    if page.evaluate("typeof axe") == "undefined":
        load_axe(page)
    return page.evaluate(RUN, rules)


def assert_passes_axe(page):
    faults = axe_faults(page)
    assert not faults, "\n".join([page.url, *faults])
