"""Has a release's client store and export one of everything, in a real browser.

With the client built: `RELEASE/.venv/bin/python -m tests.release.record_device DIR`.
"""

import json
import sys
import tempfile
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from euchre.notation.egn import write_game
from euchre.rules import Game, Options
from euchre.tournament import exports
from tests.browser.test_daily import NOTE_COPIES, finish, recklessly
from tests.browser.test_lesson import reach_the_first_card
from tests.browser.test_tournament import add_names, settle
from tests.release.record_rooms import preferring
from tests.support.browser import (
    Devices,
    find_chromium,
    insecure,
    launch,
    make_move,
    play_until,
    unfold,
)
from tests.support.device import (
    button,
    eventually,
    export,
    server_only,
    store,
    stored_game,
    stored_history,
    stored_tournaments,
    wait_for_turn,
)
from tests.support.game_night import give_name
from tests.support.server import Server
from tests.support.solo import Solo, at_turn_where, choosing_a_card, solo_where
from tests.support.tournaments import LocalTournament

FAMILY = {"target": 5, "joker": True, "go_under": "any_three", "partners_best": True}
EXCHANGES = {**FAMILY, "hands": 3, "defend_alone": True, "farmers_hand": True, "lowest_rank": 7}
FINISHED = [{"hands": 2}, {"target": 1, "no_trump": True}, {"hands": 1, "joker": True}]
NAMES = ("Ana", "Ben", "Cy", "Zoë")


def _offers(start):
    return lambda game: any(str(action).startswith(start) for action in game.legal_actions)


PROMPTS = {
    "swap": _offers("swap"),
    "gift": _offers("give"),
    "loner's discard": lambda game: game.hand.given and _offers("discard")(game),
    "defence": _offers("defend"),
}


def _at_the_third_hands_first_trick(solo):
    return (
        len(solo.save["deals"]) == 3 and choosing_a_card(solo) and not solo.game.hand.board.tricks
    )


def _saves():
    """At each of the prompts that house rules add, with the actions on offer."""
    solos = {name: at_turn_where(wanted, **EXCHANGES) for name, wanted in PROMPTS.items()}
    return {name: {"save": solo.save, "offered": solo.offered} for name, solo in solos.items()}


def _game_with_every_note():
    rng, choose = Random(0), preferring("swap", "defend alone", "order alone")
    while True:
        game = Game.start(rng, Options.from_dict(EXCHANGES))
        while not game.over:
            offered = [str(action) for action in game.legal_actions]
            game = game.play(choose(offered)) if offered else game.deal(rng)
        hands = [hand.board for hand in game.hands]
        if any(not one.bids for one in hands) and any(one.swapper is not None for one in hands):
            return game


def _match():
    """One table on phones, and one with real cards."""
    tournament = LocalTournament(
        phones=NAMES, on_phones=True, rounds=2, options={"hands": 1, "joker": True}
    )
    tournament.host("start_round")
    tournament.bots_finish(1)
    tournament.host("start_round")
    tournament.host("to_cards", table=1)
    tournament.score(1, (0, 2))
    scores = [one["matches"][0]["score"]["points"] for one in tournament.big_screen["rounds"]]
    return exports.export(tournament.state, "emn")["text"], scores


def _path(link):
    return urlsplit(link)._replace(scheme="", netloc="").geturl()


def _practise(page, go):
    """The day's challenge, its grades, a friend's challenge begun, and a puzzle. Gives the link."""
    go("/daily")
    page.get_by_test_id("start").click()
    finish(page, recklessly)
    button(page, "Review").click()
    expect(page.locator("[data-grading=done]")).to_be_visible(timeout=240_000)
    button(page, "Send this game to a friend").click()
    link = _path(page.get_by_label("The link").input_value())
    go(link)
    page.get_by_test_id("start").click()
    make_move(page)
    go("/puzzles")
    page.get_by_role("link", name="Drawing trump").click()
    make_move(page)
    expect(page.get_by_test_id("continue")).to_be_visible()
    return link


def _name_rules(page, go):
    go("/solo")
    page.evaluate(NOTE_COPIES)
    button(page, "Menu").tap()
    page.get_by_role("switch", name="Four-colour deck").tap()
    button(page, "New game").tap()
    unfold(page, "House rules")
    page.get_by_role("button", name="British").tap()
    unfold(page, "Change any rule")
    page.get_by_role("switch", name="Partner’s best").tap()
    page.get_by_label("Name these rules").fill("Zoë & Co")
    button(page, "Keep").tap()
    button(page, "Copy the link").tap()
    link = _path(page.evaluate("copied"))
    button(page, "Deal").tap()
    wait_for_turn(page)
    return link


def _keep_score(page, go):
    go("/tournament")
    button(page, "No network").click()
    page.get_by_test_id("create").click()
    add_names(page, [*NAMES, "Dee", "Ed", "Flo", "Gus", "Hal"])
    page.get_by_test_id("start").click()
    settle(page, 1, (8, 3))


def _use_a_device(devices, server, out):
    page = devices.phone(insecure(server, "/"), before=server_only)

    def go(path):
        page.goto(insecure(server, path))

    def resume(solo, name):
        go("/stats")
        store(page, record={"id": name, "revision": "1", "state": {"save": solo.save}})
        go("/solo")

    links = {"rules": _name_rules(page, go), "challenge": _practise(page, go)}
    for count, options in enumerate(FINISHED, 1):
        resume(Solo(count, **options), f"game-{count}")
        play_until([page])
        eventually(page, lambda count=count: len(stored_history(page)) == count)
    go("/learn")
    page.get_by_test_id("start").click()
    reach_the_first_card(page)
    go("/host")
    go(f"/j/{page.locator('[data-room-code]').get_attribute('data-room-code')}")
    give_name(page, "Zoë")
    page.wait_for_selector("[data-phase]")
    _keep_score(page, go)

    resume(solo_where(_at_the_third_hands_first_trick, **FAMILY), "unfinished")
    make_move(page)  # The page stores a game of its own making only after a move.
    eventually(page, lambda: stored_game(page)["state"].get("due_ms", 0) is None)
    _write(out / "solo-save.json", stored_game(page))
    go("/stats")
    export(page).save_as(out / "export.json")
    _write(out / "nights.json", stored_tournaments(page))
    _write(out / "local-storage.json", page.evaluate("() => ({ ...localStorage })"))
    _write(out / "links.json", links)


def _write(path, value):
    path.write_text(json.dumps(value, separators=(",", ":")) + "\n", encoding="utf-8")


def main(out):
    out.mkdir()
    game, (match, scores) = _game_with_every_note(), _match()
    (out / "game.egn").write_text(write_game(game, NAMES), encoding="utf-8")
    (out / "night.emn").write_text(match, encoding="utf-8")
    actions = [[str(action) for _, action in hand.history] for hand in game.hands]
    known = {"options": game.options.to_dict(), "actions": actions, "score": game.score}
    _write(out / "records.json", {"game": known, "night": scores})
    _write(out / "prompts.json", _saves())
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        devices = Devices(launch(playwright, find_chromium(playwright)), painted=False)
        _use_a_device(devices, server, out)
        assert not devices.faults, devices.faults


if __name__ == "__main__":
    main(Path(sys.argv[1]))
