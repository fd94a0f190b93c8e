"""Lends browser contexts to one test after another, each time with empty storage.

A new context starts a process, downloads the client and compiles it, which is a third of what a
short test costs. One that is used again keeps its process and its cache of files, and nothing else.
"""

from functools import partial

# A process that has shown many pages grows, and is slower to collect its garbage.
_MOST_USES = 30
# Options that a page can be given, or that are only a start.
_NOT_LASTING = ("viewport", "storage_state")
# Whatever else a test does to a context may outlast its pages, so that context is not lent again.
_HARMLESS = ("add_init_script", "new_", "expect_", "set_default_timeout", "storage_state")
_FILL_STORAGE = """(items) => {
  localStorage.clear();
  for (const { name, value } of items) localStorage.setItem(name, value);
}"""
# Playwright's clock cannot be taken out of a context again.
_HAS_REAL_CLOCK = "() => Date.now.toString().includes('[native code]') && Date.name === 'Date'"


class Profiles:
    """The contexts of one browser that no test is using."""

    def __init__(self, browser):
        self._browser = browser
        self._free = []

    def lend(self, origin, options):
        """A `Profile` that has stored nothing at `origin`, unless `options` has a storage state.

        The origin must be one with no service worker, and the only one that the test visits.
        """
        lasting = {name: value for name, value in options.items() if name not in _NOT_LASTING}
        profile = next((one for one in reversed(self._free) if one.options == lasting), None)
        if profile:
            self._free.remove(profile)
        else:
            profile = Profile(self._browser.new_context(**lasting), lasting)
        profile.begin(origin, options["viewport"], _local_storage(origin, options))
        return profile

    def take_back(self, profile):
        if profile.end():
            self._free.append(profile)


class Profile:
    """A context whose first page stays open and empty, to keep its process and clear its storage.

    Scripts and the size of the screen go to each other page, so that they end with it.
    """

    def __init__(self, context, options):
        self.context, self.options = context, options
        self._keeper = context.new_page()
        self._protocol = context.new_cdp_session(self._keeper)
        self._uses = 0
        self._spoilt = False
        self._scripts = []
        self._listeners = []
        self._viewport = None
        for name, method in vars(type(context)).items():
            if callable(method) and not name.startswith(("_", *_HARMLESS)):
                setattr(context, name, partial(self._spoil, getattr(context, name)))
        context.add_init_script = self._add_script
        context.new_page = self._new_page

    def begin(self, origin, viewport, local_storage):
        self._uses += 1
        self._scripts, self._viewport = [], viewport
        if self._keeper.url != f"{origin}/":
            # The server may be down, or may count what it is asked for.
            self._keeper.route("**", lambda route: route.fulfill(content_type="text/html"), times=1)
            self._keeper.goto(origin)
            self._keeper.unroute_all()
        self._protocol.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        # In the pages' own process, so that it comes after whatever they wrote as they closed.
        self._keeper.evaluate(_FILL_STORAGE, local_storage)

    def listen(self, event, listener):
        """As `context.on`, until the test ends."""
        type(self.context).on(self.context, event, listener)
        self._listeners.append((event, listener))

    def end(self):
        """Closes the test's pages, and says whether the context can be lent again."""
        if self._spoilt or self._uses >= _MOST_USES or not self._keeper.evaluate(_HAS_REAL_CLOCK):
            self.context.close()
            return False
        while self._listeners:
            self.context.remove_listener(*self._listeners.pop())
        for page in self._pages():
            page.close()
        return True

    def _pages(self):
        return [page for page in self.context.pages if page is not self._keeper]

    def _spoil(self, method, *arguments, **keywords):
        self._spoilt = True
        return method(*arguments, **keywords)

    def _add_script(self, script):
        self._scripts.append(script)
        for page in self._pages():
            page.add_init_script(script)

    def _new_page(self):
        page = type(self.context).new_page(self.context)
        page.set_viewport_size(self._viewport)
        for script in self._scripts:
            page.add_init_script(script)
        return page


def _local_storage(origin, options):
    state = options.get("storage_state", {"origins": []})
    assert state.keys() == {"origins"}, "only local storage can be prepared"
    return [
        item
        for stored in state["origins"]
        if stored["origin"] == origin
        for item in stored["localStorage"]
    ]
