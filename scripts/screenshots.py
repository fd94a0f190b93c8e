"""Photographs a real room for the README: `python -m scripts.screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.support.browser import Devices, find_chromium, launch
from tests.support.game_night import GameNight
from tests.support.server import Server
from tests.support.tables import TV, Evening

FOLDER = Path(__file__).parents[1] / "docs" / "images"
NAMES = ("Ana", "Ben", "Cy", "Dee")


def a_good_moment() -> Evening:
    """Both sides have scored, and Ana, holding a bower, is last to play to the second trick."""
    for seed in range(1000):
        evening = Evening(*NAMES, seed=seed)
        evening.do(TV, "start")
        while evening.public["phase"] != "game-over":
            table, cards = evening.public, evening.sees("Ana")["you"]["cards"]
            trick = table["hand"]["trick"]
            if (
                min(table["score"]) >= 3
                and evening.on_turn == "Ana"
                and trick
                and len(trick["plays"]) == 3
                and len(cards) == 4
                and any(card["bower"] == "left" for card in cards)
                and any(card["refusal"] for card in cards)
            ):
                return evening
            evening.advance()
    raise LookupError("no game had such a moment")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        Server(folder, public_url="http://192.168.1.20:8000") as server,
        sync_playwright() as playwright,
    ):
        night = GameNight(Devices(launch(playwright, find_chromium(playwright))), server)
        night.resume(a_good_moment())
        phones = [night.phone_of(name, device_scale_factor=1.5) for name in NAMES]
        for name, page in {"tv": night.tv(), "phone": phones[0]}.items():
            page.evaluate("() => document.fonts.ready")
            page.wait_for_timeout(500)
            page.screenshot(path=FOLDER / f"{name}.jpg", quality=88)


if __name__ == "__main__":
    main()
