"""Drives the built client in a real Chromium, through the page hooks that any automation has."""

import json
import os
import shutil
import time
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error

PHONE = (390, 844)
TV = (1280, 720)
# What a browser's bars leave of phones, upright and sideways; then a laptop and a television.
SIZES = [
    *[(320, 568), (360, 560), (375, 553), (390, 664)],
    *[(640, 280), (802, 293), (844, 330)],
    *[TV, (1920, 1080)],
]
PATIENCE_MS = 60_000

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
NO_CHROMIUM = (
    "no Chromium found: install Chrome, Edge or Chromium, or run "
    "`python -m playwright install chromium`, or set EUCHRE_CHROMIUM to the browser's path"
)

_INSECURE_HOST = "game-night.test"
_FEATURES_OFF = [
    # Unseen address bars and spare processes would double the cost of each device.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # Playwright turns these off itself, with a flag that ours replaces.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "MediaRouter"),
    *("DestroyProfileOnBrowserClose", "AvoidUnnecessaryBeforeUnloadCheckSync", "Translate"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "LensOverlay", "AimEnabled"),
]
_FLAGS = [
    f"--disable-features={','.join(_FEATURES_OFF)}",
    "--disable-gpu",
    "--font-render-hinting=none",  # As on a phone. The headless shell would widen each letter.
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {_INSECURE_HOST} 127.0.0.1, MAP localhost 127.0.0.1, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# For tests only: a benchmark wants the browser as people have it.
THRIFTY = (
    # Otherwise a device's empty tab has one process, and its first page another.
    *("--disable-site-isolation-trials", "--renderer-process-limit=1"),
    # A page lives for seconds, so it should neither optimise Pyodide nor drop what it has compiled.
    "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"
    " --no-flush-bytecode --min-semi-space-size=16 --single-threaded-gc",
)
_COMMANDS = [
    "chromium-headless-shell",  # The same engine, with no window to build for each device.
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "msedge"),
]
_MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"]
_WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"]
# Chromium logs these itself whenever a test stops a server or gives a wrong address.
_NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")

_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`))"""
# With no graphics card, painting takes a third of a test's time. The page is laid out as usual.
_UNPAINTED = """{
  window.unpainted = new CSSStyleSheet();
  unpainted.replaceSync("html { opacity: 0 } body::before { display: none }");
  document.adoptedStyleSheets = [unpainted];
}"""
# Once a page has made a sound, mixing silence takes a fifth of its time.
_SILENT = "delete window.AudioContext"
# Follows the control that offers a move. A tap counts if it gets past the double-tap guard while
# the move is on offer. `aim` gives the point to tap, unless the control is held, moving or covered.
_WATCH_MOVE = """(action) => {
  const control = document.querySelector(`[data-action="${action}"]`);
  if (!control) return null;
  const offers = () => control.isConnected && control.dataset.action === action;
  const watch = { control, taps: 0, withdrawn: false };
  const observer = new MutationObserver(() => {
    watch.withdrawn = !offers();
    if (watch.withdrawn) observer.disconnect();
  });
  const changes = { subtree: true, childList: true, attributeFilter: ["data-action"] };
  control.addEventListener("click", () => {
    if (offers() && !watch.taps++) observer.observe(document, changes);
  }, true);

  // The page may change under a tap that is on its way, and then the tap must reach nothing.
  const events = ["pointerdown", "mousedown", "pointerup", "mouseup", "click"];
  const stopStray = (event) => {
    if (!event.isTrusted || (offers() && control.contains(event.target))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  watch.result = () => {
    for (const name of events) removeEventListener(name, stopStray, true);
    return { taps: watch.taps, withdrawn: watch.withdrawn };
  };
  watch.aim = () => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const point = [left + width / 2, top + height / 2];
    const isHeld = control.matches(":disabled, [aria-disabled=true]");
    const isMoving = document.getAnimations().some(({ playState }) => playState === "running");
    if (isHeld || isMoving || !control.contains(document.elementFromPoint(...point))) return null;
    for (const name of events) addEventListener(name, stopStray, true);
    return point;
  };
  window.watchedMove = watch;
  return { point: watch.aim() };
}"""
_AFTER_A_TAP = """(needsAnother) => {
  const result = watchedMove.result();
  const goesOn = needsAnother && result.taps && !result.withdrawn;
  return { ...result, point: goesOn ? watchedMove.aim() : null };
}"""
# The table, as soon as it is not `known`. Tests speed `setTimeout` up, so it is not used here.
_TABLE = """async ([known, ms]) => {
  const read = () => {
    const { phase = null, step = null } = document.querySelector("[data-phase]")?.dataset ?? {};
    const all = [...document.querySelectorAll("[data-action]")];
    return JSON.stringify({ phase, step, actions: all.map((it) => it.dataset.action) });
  };
  if (read() !== known) return read();
  let observer;
  await new Promise((done) => {
    observer = new MutationObserver(() => read() !== known && done());
    const attributeFilter = ["data-phase", "data-step", "data-action"];
    observer.observe(document, { subtree: true, childList: true, attributeFilter });
    scheduler.postTask(done, { delay: ms });
  });
  observer.disconnect();
  return read();
}"""
_NEXT_FRAMES = """async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""
_STOP_TIMERS = """(shortest) => {
  const wait = setTimeout;
  window.setTimeout = (task, ms) => (ms >= shortest ? 0 : wait(task, ms));
}"""
_RUN_AXE = """async () => {
  const ending = document.getAnimations().filter((a) => a.effect.getTiming().iterations < Infinity);
  await Promise.allSettled(ending.map((animation) => animation.finished));
  // axe passes over whatever is transparent.
  const unseen = window.unpainted?.cssRules[0].style ?? {};
  unseen.opacity = 1;
  const { violations } = await axe.run({
    rules: { "target-size": { enabled: true } },
    resultTypes: ["violations"], // Describing everything that passed is slow.
  });
  unseen.opacity = 0;
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\\n${node.failureSummary}`));
}"""


def find_chromium(playwright):
    if chosen := os.environ.get("EUCHRE_CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise FileNotFoundError(f"EUCHRE_CHROMIUM is {chosen}, which is not a program")
    folders = [
        os.environ.get(name) for name in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
    ]
    places = [
        *map(shutil.which, _COMMANDS),
        *(f"/Applications/{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS),
        *(f"{folder}/{app}" for folder in folders if folder for app in _WINDOWS_APPS),
        playwright.chromium.executable_path,
    ]
    return next((place for place in places if place and Path(place).is_file()), None)


def launch(playwright, chromium, flags=(), **options):
    """Starts a browser that can look up no host but the two that lead to loopback."""
    return playwright.chromium.launch(executable_path=chromium, args=[*_FLAGS, *flags], **options)


def launch_with_profile(playwright, chromium, folder, **options):
    """As `launch`, but it gives one context whose storage is on the disk, and not in memory."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=chromium, args=_FLAGS, **options
    )


def insecure(server, path=""):
    """An address like one on home Wi-Fi: no service worker, wake lock or clipboard."""
    return f"http://{_INSECURE_HOST}:{server.port}{path}"


def secure(server, path=""):
    """An address that the browser trusts as it does HTTPS."""
    return f"http://localhost:{server.port}{path}"


class Devices:
    """Each device is a browser context, with its own storage. What goes wrong is in `faults`.

    With `profiles`, a device on plain HTTP may have the client's files in its cache already.
    """

    def __init__(self, browser, *, painted=True, audible=True, profiles=None):
        self._browser = browser
        self._audible = audible
        self._painted = painted
        self._profiles = profiles
        self._borrowed = {}
        self._requests = {}
        self.faults = []

    def phone(self, url, size=PHONE, **options):
        return self.open(url, size, **{"is_mobile": True, "has_touch": True, **options})

    def tv(self, url, size=TV, **options):
        return self.open(url, size, **options)

    def open(self, url, size, *, before=None, audible=False, **options):
        """Opens `url` on a new device. `options` are Playwright's for a context.

        `before(page)` runs ahead of the first load. An `audible` device can always make sounds.
        """
        options.setdefault("reduced_motion", "reduce")
        context, listen = self._new_context(url, {"viewport": viewport(size), **options})
        scripts = [
            _REPORT_VIOLATIONS,
            "" if self._painted else _UNPAINTED,
            "" if audible or self._audible else _SILENT,
        ]
        context.add_init_script(";\n".join(scripts))
        requests = self._requests[context] = []

        def note(address):
            requests.append(address)
            if urlsplit(address).netloc not in ("", urlsplit(url).netloc):
                self.faults.append(f"request to another host: {address}")

        listen("request", lambda request: note(request.url))
        listen("page", lambda page: page.on("websocket", lambda socket: note(socket.url)))
        listen("weberror", lambda error: self.faults.append(f"page error: {error.error.stack}"))
        listen("console", self._note_console)
        page = context.new_page()
        if before:
            before(page)
        page.goto(url)
        return page

    def requests(self, page):
        """Every address that this page's device has asked for."""
        return self._requests[page.context]

    def close(self):
        for context in self._requests:
            if context in self._borrowed:
                self._profiles.take_back(self._borrowed.pop(context))
            else:
                context.close()

    def _new_context(self, url, options):
        """A context, and the way to listen to it."""
        address = urlsplit(url)
        can_be_lent = address.hostname == _INSECURE_HOST and "java_script_enabled" not in options
        if self._profiles and can_be_lent:
            profile = self._profiles.lend(f"http://{address.netloc}", options)
            context, listen = profile.context, profile.listen
            self._borrowed[context] = profile
        else:
            context = self._browser.new_context(**options)
            listen = context.on
        context.set_default_timeout(PATIENCE_MS)
        return context, listen

    def _note_console(self, message):
        if message.type == "error" and not message.text.startswith(_NETWORK_NOISE):
            self.faults.append(f"console error: {message.text}")


def viewport(size):
    return {"width": size[0], "height": size[1]}


def loaded(page):
    """The page, once no part of it is still on its way. A read that does not wait needs this."""
    page.wait_for_selector("[data-loading]", state="detached")
    return page


def settled(page):
    """As `loaded`, and with its fonts, its layout and whatever it does after drawing."""
    loaded(page).evaluate(_NEXT_FRAMES)
    return page


def stop_timers(page, shortest=300):
    """Whatever the page shows for a moment from now on stays, however slow this machine is."""
    page.evaluate(_STOP_TIMERS, shortest)


def wait_for_guard(page):
    """A key press, unlike a click, does not wait for a control that the double-tap guard holds."""
    page.wait_for_function("() => !document.querySelector('[data-held]')")


def scroll_to(control):
    """Scrolling can bring a control under the last tap sooner than any finger could, where the
    double-tap guard would refuse it."""
    control.scroll_into_view_if_needed()
    control.page.wait_for_timeout(1000)
    return control


def unfold(page, title):
    """Opens a disclosure. Playwright cannot tell that the guard holds one that has just come."""
    summary = page.locator("summary", has_text=title)
    for _ in range(10):
        wait_for_guard(page)
        summary.click()
        if summary.evaluate("(summary) => summary.parentElement.open"):
            return
    raise AssertionError(f"{title} never opened")


def offered_actions(page):
    controls = page.locator("[data-action]")
    return controls.evaluate_all("(all) => all.map((control) => control.dataset.action)")


def make_move(page, action=None):
    """Makes `action`, or the first move on offer, and waits until the page has taken it."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while time.monotonic() < deadline:
        page.locator(f'[data-action="{action}"]' if action else "[data-action]").first.wait_for()
        offered = action or next(iter(_table(page)["actions"]), None)
        if offered and _tap_out(page, offered):
            return offered
    raise AssertionError(f"{action or 'the first move'} never stayed on offer")


def _table(page, known=None, ms=0):
    """A page's phase, step and actions. It waits up to `ms` for them to differ from `known`."""
    known = json.dumps(known, separators=(",", ":"))
    return json.loads(page.evaluate(_TABLE, [known, ms]))


def _tap_out(page, action):
    """False if the page took the offer back first, or the guard dropped a tap."""
    is_a_bid = action.startswith(("pass", "order", "call", "swap", "defend"))
    # Of two taps, the first only lifts the card, or asks to be sure.
    taps = 1 if is_a_bid and not action.endswith("alone") else 2
    if not (seen := page.evaluate(_WATCH_MOVE, action)):
        return False
    for tap in range(1, taps + 1):
        # A locator's click would find the same point, at several times the cost.
        if seen["point"]:
            page.mouse.click(*seen["point"])
        elif not _click_when_ready(page.evaluate_handle("() => watchedMove.control").as_element()):
            return False
        seen = page.evaluate(_AFTER_A_TAP, tap < taps)
        if seen["withdrawn"]:
            return True
        if seen["taps"] < tap:
            return False
    page.wait_for_function("() => watchedMove.withdrawn")
    return True


def _click_when_ready(control):
    """False if the control left the page first."""
    try:
        control.click()
    except Error:
        if control.evaluate("(control) => control.isConnected"):
            raise
        return False
    return True


def recklessly(actions):
    """For `play_until`: goes alone on anything, which ends a game in few hands and few taps."""
    return next((action for action in actions if action.endswith("alone")), actions[0])


def play_until(pages, goal="game-over", choose=None):
    """Moves for every page until the first one's `data-phase` is `goal`, or `goal()` is true.

    `choose(actions)` picks each move; without it, the first on offer is made. The bots may take any
    time between two turns, so long as the game moves on.
    """
    tables, changed_at = None, time.monotonic()
    while time.monotonic() - changed_at < PATIENCE_MS / 1000:
        before, tables = tables, [_table(page) for page in pages]
        if goal() if callable(goal) else tables[0]["phase"] == goal:
            loaded(pages[0])
            return
        on_turn = [pair for pair in zip(pages, tables, strict=True) if pair[1]["actions"]]
        for page, table in on_turn:
            _tap_out(page, choose(table["actions"]) if choose else table["actions"][0])
        if not on_turn:
            _table(pages[-1], tables[-1], ms=150)
        if tables != before:
            changed_at = time.monotonic()
    raise AssertionError(f"the game stands still at {tables}")


def assert_accessible(page):
    """axe-core is evaluated rather than added as a script, which the page's policy forbids."""
    if not page.evaluate("() => 'axe' in window"):
        # Unlike `page.evaluate`, this lets the next page in the process use what was compiled.
        protocol = page.context.new_cdp_session(page)
        protocol.send("Runtime.evaluate", {"expression": _axe_source() + ";0"})
    violations = loaded(page).evaluate(_RUN_AXE)
    assert not violations, "\n\n".join(violations)


@cache
def _axe_source():
    assert AXE.is_file(), "axe-core is missing: run `npm ci` in web/"
    return AXE.read_text(encoding="utf-8")
