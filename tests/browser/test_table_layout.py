"""Nothing clips, overlaps or scrolls, at any moment of a game, on any size of screen."""

from pathlib import Path

import pytest

from tests.support.browser import SIZES, TV, insecure, viewport
from tests.support.moments import AWKWARD_NAMES, MOMENTS, NAMES
from tests.support.stage import Stage

FIND_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
TV_SAFE_MARGIN = 0.05


def faults(page, names=(), margin=0):
    return page.evaluate(FIND_FAULTS, {"names": names, "margin": margin})


@pytest.mark.parametrize("viewer", [AWKWARD_NAMES[0], "tv"], ids=["hand", "big screen"])
def test_every_moment_fits_every_screen(devices, server, viewer):
    evenings = {moment: stop_at(AWKWARD_NAMES) for moment, stop_at in MOMENTS.items()}
    stage = Stage(devices, server, evenings["waiting"], viewer)
    found = []
    for size in SIZES:
        stage.page.set_viewport_size(viewport(size))
        margin = TV_SAFE_MARGIN if viewer == "tv" and size >= TV else 0
        for moment, evening in evenings.items():
            stage.show(evening)
            stage.settle()
            found += [f"{size} {moment}: {it}" for it in faults(stage.page, AWKWARD_NAMES, margin)]
    assert not found, "\n".join(found)


def test_the_home_page_fits_every_screen(devices, server):
    page = devices.phone(insecure(server, "/"))
    page.get_by_role("link", name="Play solo").wait_for()
    page.evaluate("() => document.fonts.ready.then(() => {})")
    for size in SIZES:
        page.set_viewport_size(viewport(size))
        assert faults(page) == [], size


def test_the_layout_check_can_fail(devices, server):
    page = Stage(devices, server, MOMENTS["first bid"](NAMES), NAMES[0]).page
    restyle = "(element, style) => { element.style.cssText = style }"
    for selector, style, fault in [
        (".hand-screen", "height: 2000px", "the page scrolls"),
        (".hand-menu", "left: -20px", "is past the edge"),
        (".hand-menu", "left: auto; right: 0", "overlaps"),
        (".facts-name", "width: 4px", "is cut short"),
        (".hand-menu .button", "min-width: 30px", "is under 44 px"),
    ]:
        page.eval_on_selector(selector, restyle, style)
        assert any(fault in found for found in faults(page)), fault
        page.eval_on_selector(selector, restyle, "")
