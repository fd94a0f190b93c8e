import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.support.sockets import Party, http

PUBLIC = Path(__file__).parents[2] / "web" / "public"


def preview(server, path, **headers):
    tags = {}

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            found = dict(attributes)
            if found.get("property", "").startswith("og:"):
                tags[found["property"].removeprefix("og:")] = found["content"]

    with http(server, headers=headers) as client:
        page = client.get(path).text
    Reader().feed(page)
    return tags, page


async def test_an_invitation_has_a_title_and_a_picture_and_names_nobody(slow_server):
    async with Party(slow_server, start=False) as party:
        tags, page = preview(slow_server, f"/j/{party.code.lower()}", host="cards.test:81")
    assert "invited" in tags["title"]
    assert party.code in tags["description"]
    picture = tags["image"].removeprefix("http://cards.test:81/")
    assert (PUBLIC / picture).read_bytes().startswith(b"\x89PNG")
    assert not re.search(r"\b(Ana|Ben)\b", page)


def test_a_preview_does_not_tell_whether_its_room_exists(slow_server):
    assert "room AEIO" in preview(slow_server, "/j/AEIO")[0]["description"]


@pytest.mark.parametrize(
    ("path", "host"), [('/j/BCDF%20"><i>gotcha', "cards.test"), ("/j/BCDF", 'a"><i>gotcha')]
)
def test_nothing_that_a_visitor_wrote_is_repeated(slow_server, path, host):
    tags, page = preview(slow_server, path, host=host)
    assert "Euchre" in tags["title"]
    assert "gotcha" not in page.lower()
