import csv
import io
import json
import subprocess
import sys

import pytest
from jsonschema import Draft7Validator
from referencing import Registry
from referencing.jsonschema import DRAFT7

from euchre import coach
from euchre.cli.record_file import load_record
from euchre.names import MAX_NAME_LENGTH
from euchre.notation.egn import MAX_BYTES, write_game
from euchre.notation.egn.file import MAX_MATCH_BYTES
from euchre.notation.egn.terms import MAX_DEALS
from euchre.notation.emn import MAX_GAMES
from euchre.rules import GoUnder, Options
from euchre.tournament.name_list import read_names
from euchre.tournament.papers import paper
from euchre.tournament.setup import MAX_PEOPLE, MAX_ROUNDS
from tests.support.nights import Night, large_match, names
from tests.support.records import outside_samples, random_game

FORMULAS = ["=1+1", "+A1", "-A1", "@SUM(A1)", "a;=1+1", 'a," =A1', "\uff1dA1", "Ana-Marie"]


@pytest.fixture(scope="module")
def night():
    """Seven phones and a bot, then a round in which one table has real cards."""
    options = {"hands": 4, "joker": True}
    night = Night(phones=names(7), on_phones=True, bots=True, options=options)
    night.host("start_round")
    night.games = [night.bots_finish(number).paced.game for number in (1, 2)]
    night.host("add_people", people=[{"name": "José"}])
    night.play_round((6, 2))
    night.host("finish")
    return night


def test_no_name_can_become_a_formula_whatever_separator_the_spreadsheet_expects():
    night = Night(phones=FORMULAS)
    night.play_round()
    text = paper(night.state, "csv")["text"]
    for separator in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@\uff1d"))]
    assert ",Ana-Marie," in text


def test_the_csv_holds_the_standings_and_is_next_times_list(night):
    text = paper(night.state, "csv")["text"]
    rows = list(csv.DictReader(io.StringIO(text.encode().decode("utf-8-sig"))))
    assert {row["Name"]: int(row["Points"]) for row in rows} == night.points
    assert all(int(row["Points"]) == int(row["Round 1"] or 0) + int(row["Round 2"]) for row in rows)
    assert [one["name"] for one in read_names(text, [], pairs=False)["people"]] == [*night.points]


def test_the_match_file_and_each_game_in_it_fit_their_schemas(night):
    egn, emn = (
        json.loads((outside_samples() / name).read_bytes())
        for name in ("schema.json", "emn-schema.json")
    )
    registry = Registry(retrieve=lambda _: DRAFT7.create_resource(egn))
    match = json.loads(paper(night.state, "emn")["text"])
    Draft7Validator(emn, registry=registry).validate(match)
    for game in match["games"]:
        Draft7Validator(egn).validate(game["gameData"])


def test_the_review_opens_the_match_file_and_its_games(night):
    text = paper(night.state, "emn")["text"]
    listed = coach.answer({"type": "open", "text": text})
    assert {one["name"]: one["points"] for one in listed["totals"]} == night.points
    assert [game["egn"] is None for game in listed["games"]] == [False, False, True, True]
    assert listed["games"][3]["score"] == [6, 2]
    for game, played in zip(listed["games"], night.games, strict=False):
        opened = coach.answer({"type": "open", "text": game["egn"]})
        assert (opened["title"], opened["score"]) == (game["title"], list(played.score))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"games": None}, "the list of games is missing"),
        ({"games": [{"players": ["a"]}]}, "game 1 must name four players"),
        ({"games": [3]}, "game 1 cannot be just 3"),
        ({"version": "2.0"}, "EMN version"),
    ],
)
def test_a_damaged_match_file_is_refused_by_its_cause(night, change, cause):
    text = json.dumps(json.loads(paper(night.state, "emn")["text"]) | change)
    assert cause in coach.answer({"type": "open", "text": text})["message"]


def test_the_command_line_replays_a_game_of_a_match(night, tmp_path):
    (tmp_path / "night.emn").write_text(paper(night.state, "emn")["text"], encoding="utf-8")

    def replay(*flags):
        command = [sys.executable, "-m", "euchre", "replay", tmp_path / "night.emn", *flags]
        return subprocess.run(command, capture_output=True, text=True, timeout=60)

    assert json.loads(replay("--game", "2", "--json").stdout)["score"] == [*night.games[1].score]
    assert "--game, from 1 to 4" in replay().stderr


def test_the_command_line_opens_a_match_that_is_larger_than_any_one_record(tmp_path):
    text = large_match()
    assert len(text) > MAX_BYTES
    (tmp_path / "night.emn").write_text(text, encoding="utf-8")
    assert len(load_record(tmp_path / "night.emn", 330).hands) >= 32


def test_the_largest_match_that_a_tournament_can_write_is_within_the_readers_limits():
    wordiest = Options(go_under=GoUnder.ANY_THREE, partners_best=True, defend_alone=True)
    players = ["\U0001f0a1" * MAX_NAME_LENGTH] * 4
    records = [write_game(random_game(seed, wordiest), players) for seed in range(100)]
    deal = max(len(line) for egn in records for line in egn.splitlines() if "dealNumber" in line)
    heading = records[0].index('"deals"') + 200
    games = MAX_ROUNDS * MAX_PEOPLE // 4
    assert games <= MAX_GAMES
    assert games * (heading + MAX_DEALS * deal) < 0.95 * MAX_MATCH_BYTES


def test_score_cards_agree_with_the_rounds_that_are_then_played():
    night = Night(13, rounds=5)
    cards = {card["name"]: card["rows"] for card in paper(night.state, "sheets")["cards"]}
    for number in range(5):
        night.play_round()
        for table, seated in enumerate(night.tables, 1):
            for seat, name in enumerate(seated):
                assert cards[name][number] == {
                    "table": table,
                    "partner": seated[seat - 2],
                    "bye": False,
                }
        assert cards[night.hall["rounds"][-1]["byes"][0]][number]["bye"]
