"""Reads and prepares what a browser stores for solo play, and serves a site as a plain host does."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

# The bots' pauses are all under 4.5 s. Every time-out is longer, and stays as it is.
_HURRY = """{
  const wait = setTimeout;
  window.setTimeout = (task, delay, ...rest) => wait(task, delay < 4500 ? delay / 40 : delay, ...rest);
}"""
_WITH_STORES = """(text) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("euchre");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction(["games", "history"], "readwrite");
    const [games, history] = ["games", "history"].map((name) => transaction.objectStore(name));
    const request = (TASK)(games, history, JSON.parse(text));
    transaction.onabort = () => reject(transaction.error);
    transaction.oncomplete = () => {
      opening.result.close();
      resolve(JSON.stringify(request?.result ?? null));
    };
  };
})"""


def hurry(page):
    """For `before`: shortens the pauses between moves, in every tab of the device."""
    page.context.add_init_script(_HURRY)


def _with_stores(page, task, argument=None):
    return json.loads(page.evaluate(_WITH_STORES.replace("TASK", task), json.dumps(argument)))


def stored_game(page):
    return _with_stores(page, "(games) => games.get('current')")


def stored_save(page):
    return stored_game(page)["state"]["save"]


def stored_history(page):
    return _with_stores(page, "(games, history) => history.getAll()")


def store(page, *, save=None, record=None, history=()):
    """From the statistics page, which has made the database and is playing no game."""
    expect(page.get_by_role("button", name="Export")).to_be_visible()
    if save is not None:
        record = {"id": "prepared", "revision": "1", "state": {"save": save}}
    task = """(games, history, [record, finished]) => {
      if (record !== null) games.put(record, "current");
      for (const game of finished) history.put(game);
    }"""
    _with_stores(page, task, [record, list(history)])


def open_solo(devices, root, *, before=hurry, size=(390, 844), **stored):
    """A phone at the solo table, with a game or a history that it has `stored`."""
    page = devices.phone(f"{root}/stats", size, before=before)
    store(page, **stored)
    page.goto(f"{root}/solo")
    return page


def ready_offline(page):
    expect(page.get_by_test_id("offline-ready").first).to_be_visible()


def cold_start(page, url):
    """Closes the app, and opens it again on the same device."""
    context = page.context
    page.close()
    page = context.new_page()
    page.goto(url)
    return page


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_request(self, *_):
        self.server.paths.append(self.path)

    def log_message(self, *_):
        pass


class _FileServer(ThreadingHTTPServer):
    def handle_error(self, *_):
        """A browser hangs up on a download that it no longer wants."""


@contextmanager
def file_server(folder):
    """No compression and no rewrite rules. It has a `port`, and the `paths` it was asked for."""
    with _FileServer(("127.0.0.1", 0), partial(_QuietFiles, directory=folder)) as server:
        server.port, server.paths = server.server_address[1], []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
