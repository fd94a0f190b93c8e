import gzip
import json
import re
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.support.server import Server
from tests.support.sockets import http

ROUTES = Path(__file__).parents[2] / "web" / "src" / "app" / "routes.json"
PAGE = "<!doctype html><title>Euchre</title>"
TYPES = {
    "assets/app-1a2b.js": "text/javascript",
    "assets/pyodide-1a2b/pyodide.mjs": "text/javascript",
    "assets/pyodide-1a2b/pyodide.wasm": "application/wasm",
    "assets/app-1a2b.css": "text/css",
    "icons/favicon.svg": "image/svg+xml",
    "icons/maskable.png": "image/png",
    "manifest.webmanifest": "application/manifest+json",
    "sw.js": "text/javascript",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    for name in [*TYPES, "index.html"]:
        path = folder / "built" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(PAGE if name == "index.html" else name * 100)
    (folder / "built" / ROUTES.name).write_bytes(ROUTES.read_bytes())
    with Server(folder, client_dir=folder / "built") as server:
        yield server
    assert "Traceback" not in server.output


@pytest.fixture
def client(site):
    with http(site, headers={"accept-encoding": "gzip"}) as opened:
        yield opened


def test_every_route_of_the_client_is_the_page(client):
    routes = json.loads(ROUTES.read_bytes())
    assert {"/", "/solo", "/host", "/join", "/j/:code", "/rules"} <= set(routes)
    for route in routes:
        page = client.get(route.replace(":code", "BCDF"))
        assert (route, page.status_code, page.text) == (route, 200, PAGE)
        assert page.headers["cache-control"] == "no-cache"


@pytest.mark.parametrize(("name", "media_type"), TYPES.items())
def test_files_have_their_type_and_only_hashed_ones_are_kept(client, name, media_type):
    file = client.get(f"/{name}")
    assert file.text == name * 100
    assert file.headers["content-type"].partition(";")[0] == media_type
    assert ("immutable" in file.headers["cache-control"]) == name.startswith("assets/")
    assert ("content-encoding" in file.headers) == (media_type != "image/png")


def test_a_packed_copy_is_served_only_to_those_who_can_read_it(site, client):
    (site.folder / "built/big.wasm").write_text("plain")
    (site.folder / "built/big.wasm.gz").write_bytes(gzip.compress(b"from the copy"))
    (site.folder / "built/big.wasm.br").write_bytes(b"brotli")
    assert client.get("/big.wasm").text == "from the copy"
    assert client.get("/big.wasm", headers={"accept-encoding": "gzip;q=0"}).text == "plain"
    brotli = client.head("/big.wasm", headers={"accept-encoding": "gzip, br"}).headers
    assert (brotli["content-encoding"], brotli["content-type"]) == ("br", "application/wasm")


def test_a_file_is_fetched_again_only_once_it_has_changed(site, client):
    (site.folder / "built/new.js").write_text("one")
    known = {"if-none-match": client.get("/new.js").headers["etag"]}
    assert client.get("/new.js", headers=known).status_code == 304
    (site.folder / "built/new.js").write_text("another")
    assert client.get("/new.js", headers=known).text == "another"
    later = {"if-modified-since": "Fri, 01 Jan 2100 00:00:00 GMT"}
    for headers in (later, later | known):
        assert client.get("/new.js", headers=headers).text == "another"


@pytest.mark.parametrize(
    "path",
    ["/../rooms.db", "/%2e%2e/rooms.db", "/..%5crooms.db", "/a%00", "/assets", "/" + "a" * 999],
)
def test_nothing_outside_the_built_client_is_served(site, path):
    connection = HTTPConnection("127.0.0.1", site.port)
    connection.request("GET", path)
    assert connection.getresponse().status == 404
    connection.close()


def test_a_lost_visitor_gets_the_page_and_a_lost_script_does_not(client):
    lost = client.get("/nowhere", headers={"accept": "text/html"})
    assert (lost.status_code, lost.text) == (404, PAGE)
    assert [client.get(path).status_code for path in ("/j/", "/j/A/B", "/solo/")] == [404, 404, 200]
    assert PAGE not in client.get("/assets/old-9z8y.js").text


def test_the_policy_allows_only_ourselves(site, client):
    policy = client.get("/").headers["content-security-policy"]
    allowed = set(re.findall(r"(?<=[^;] )[^ ;]+", policy))
    sockets = {f"{scheme}://127.0.0.1:{site.port}" for scheme in ("ws", "wss")}
    assert allowed == {"'self'", "'none'", "'wasm-unsafe-eval'", *sockets}
    assert policy.startswith("default-src 'self';")
    forged = client.get("/", headers={"host": "x; script-src *"})
    assert "*" not in forged.headers["content-security-policy"]


def test_a_client_that_is_not_built_is_explained(site, client):
    index = site.folder / "built/index.html"
    index.unlink()
    page = client.get("/")
    index.write_text(PAGE)
    assert page.status_code == 503
    assert "run.py" in page.text
