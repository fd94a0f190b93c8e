"""Looks at one page on every size of screen, and gathers what is wrong with each."""

import os
from itertools import cycle, islice
from pathlib import Path

from tests.support.browser import SIZES, TV, loaded, viewport

TV_SAFE_MARGIN = 0.05
# Our own setting. Every other size of text is the browser's.
LARGE_PRINT = 1.5
# A size of text, and the screens to try it on.
TEXT_SIZES = {
    1: SIZES,
    1.25: [(360, 640)],
    LARGE_PRINT: [(320, 568)],
    2: [(320, 568), (360, 640), (802, 293), TV],
}
# Every look at a table is at these, the tightest, and at the page's own size. The rest take turns,
# since each costs a tenth of a second.
_ALWAYS = [((802, 293), 1), ((320, 568), 1), ((320, 568), LARGE_PRINT)]
_OTHERS = [
    (size, text)
    for text, sizes in TEXT_SIZES.items()
    for size in sizes
    if (size, text) not in _ALWAYS
]
_OTHERS_A_LOOK = len(_OTHERS) if os.environ.get("EUCHRE_EVERY_SCREEN") else 1

_FINDER = Path(__file__).with_name("screen_faults.js").read_text(encoding="utf-8")
_FIND = """async ([kind, size, wanted]) => {
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  await document.fonts.ready;
  do await frame(); while (innerHeight !== size[1] && innerWidth === size[0]);
  await frame();
  return screenFaults[kind](wanted);
}"""
_SET_LARGE_PRINT = """(scale) => {
  document.documentElement.classList.toggle("large-print", scale > 1);
  document.documentElement.style.setProperty("--text-scale", scale);
}"""


def essentials_of(view):
    """How many of each essential a table must show of this view."""
    table, you = view["table"], view["you"]
    hand = table["hand"]
    if table["ending"]:
        return {"question": 1, "button": 1}
    return {
        "question": 1,
        "seat": 4,
        "score": 2,
        "trump": 1,
        "upcard": int(table["phase"] in ("bidding", "discard")),
        "hand": 0 if hand["result"] else len(you["cards"]),
        "trick": len(hand["trick"]["plays"]) if hand["trick"] else 0,
        "button": len([bid for bid in you["bids"] if bid["kind"] != "swap"]),
    }


class Inspector:
    def __init__(self, page, *, television=False):
        self.page, self.television = page, television
        self.faults = []
        self._browser = page.context.new_cdp_session(page)
        self._text = 1
        self._others = cycle(_OTHERS)
        self._schemes = cycle(["light", "dark"])

    def table(self, what, expected, *, whole_banner=True):
        """At the usual size of text, a banner must be whole unless `whole_banner` is false."""
        for size, text in self._screens(islice(self._others, _OTHERS_A_LOOK)):
            margin = TV_SAFE_MARGIN if self.television and size >= TV else 0
            whole = whole_banner and text == 1
            self._note(what, self._find("table", expected, margin=margin, wholeBanner=whole))
        self._force_colours(what, next(self._schemes))

    def scrolling_page(self, what, **expected):
        for _ in self._screens(_OTHERS):
            self._note(what, self._find("page", expected))
        for scheme in ("light", "dark"):
            self._force_colours(what, scheme)

    def invisible_icons(self, scheme):
        """The icons that are lost when the system forces its light or its dark colours."""
        self._prepare()
        self.page.emulate_media(forced_colors="active", color_scheme=scheme)
        faults = self.page.evaluate("() => screenFaults.icons()")
        self.page.emulate_media(forced_colors="null", color_scheme="null")
        return faults

    def find(self, kind, expected, **wanted):
        """The faults of the page as it is now, once all of it has loaded."""
        self._prepare()
        return self._find(kind, expected, **wanted)

    def use(self, size, text=1):
        """`text` is the browser's own setting for the size of text, or else `LARGE_PRINT`."""
        if text != self._text:
            self._text = text
            ours, browsers = (text, 1) if text == LARGE_PRINT else (1, text)
            sizes = {"standard": int(16 * browsers)}
            self._browser.send("Page.setFontSizes", {"fontSizes": sizes})
            self.page.evaluate(_SET_LARGE_PRINT, ours)
        self.page.set_viewport_size(viewport(size))

    def assert_sound(self):
        assert not self.faults, "\n".join(self.faults)

    def _prepare(self):
        if not loaded(self.page).evaluate("() => 'screenFaults' in window"):
            self.page.evaluate(_FINDER)

    def _find(self, kind, expected, **wanted):
        size = list(self.page.viewport_size.values())
        # A big screen's table is drawn to the scale of the screen, whatever the size of text.
        wanted |= {"expected": expected, "large": self._text > 1 and not self.television}
        return self.page.evaluate(_FIND, [kind, size, wanted])

    def _force_colours(self, what, scheme):
        faults = self.invisible_icons(scheme)
        self.faults += [f"{what}, {scheme} forced colours: {fault}" for fault in faults]

    def _screens(self, others):
        self._prepare()
        start = tuple(self.page.viewport_size.values())
        # The size that it began with comes last, which saves a change back.
        screens = [screen for screen in (*_ALWAYS, *others) if screen != (start, 1)]
        for size, text in (*screens, (start, 1)):
            self.use(size, text)
            yield size, text

    def _note(self, what, faults):
        screen = "{width}x{height}".format(**self.page.viewport_size)
        self.faults += [f"{what}, {screen}, text {self._text:.0%}: {fault}" for fault in faults]
