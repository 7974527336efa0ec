"""Checks that any screen must pass."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Page

_AXE = Axe()


def assert_accessible(page: Page) -> None:
    """axe finds nothing serious or critical on the screen as it is now, and the page does not scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.axe_script)
    # To preload, axe copies style sheets into <style> elements, which our Content-Security-Policy refuses.
    violations = page.evaluate("axe.run({resultTypes: ['violations'], preload: false}).then((all) => all.violations)")
    grave = [
        f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not grave, "\n\n".join(grave)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "the page scrolls sideways"
