"""What adding an option relies on, shown with one that exists only here."""

import json
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

import pytest

from euchre.analysis.deals import PossibleDeals
from euchre.analysis.position import Position
from euchre.analysis.solver import open_hand_points
from euchre.bots import bot_for
from euchre.notation.bot_protocol import write_request
from euchre.notation.egn import read_record, ruleset, write_game
from euchre.rules import DECK, Choice, Deal, Game, Hand, Option, Options, ParseError, Phase, Topic
from euchre.rules.option_shapes import shapes_of
from euchre.shapes import conform
from euchre.solo import answer
from tests.support.records import NAMES, document, random_game
from tests.support.tables import TV, Evening

BLACK_NINES = ("9C", "9S")


@dataclass(frozen=True, slots=True, kw_only=True)
class Later(Options):
    short_deck: Annotated[
        bool,
        Option(
            label="Short deck",
            guide="The black nines are left out.",
            topic=Topic.DECK,
            choices={True: Choice("On"), False: Choice("Off")},
            only_with={"stick_the_dealer": True},
            conflict="a short deck needs a stuck dealer",
        ),
    ] = False

    @property
    def deck(self):
        return tuple(card for card in DECK if not (self.short_deck and card in BLACK_NINES))


BOTH_WAYS = pytest.mark.parametrize(
    ("options", "written"),
    [(Later(), {}), (Later(short_deck=True), {"short_deck": True})],
    ids=["at its default", "turned on"],
)


@BOTH_WAYS
def test_a_later_option_is_stored_only_when_it_is_not_the_default(options, written):
    assert options.changes() == written
    assert Later.from_dict(written) == Later.from_dict(options.to_dict()) == options
    assert options.to_dict()["short_deck"] == options.short_deck
    sent = json.loads(write_request(Game.start(Random(1), options).view(0)))["rules"]
    assert ("short_deck" in sent) == options.short_deck
    for shape in shapes_of(Later):
        conform(options.to_dict(), shape, "options")
        with pytest.raises(ParseError, match="short_deck must be true or false"):
            conform(options.to_dict() | {"short_deck": 1}, shape, "options")


@BOTH_WAYS
def test_so_it_is_in_a_tables_log_and_views_and_the_table_plays_it(options, written, monkeypatch):
    monkeypatch.setattr(Options, "from_dict", Later.from_dict)
    evening = Evening("Ana")
    [event] = evening.do(TV, "configure", options={"short_deck": options.short_deck})
    assert (event["options"], evening.public["options"]) == (written, options.to_dict())
    evening.table = replace(evening.table, options=replace(options, target=5))
    for seat in (1, 2, 3):
        evening.do(TV, "set_level", seat=seat, level="easy")
    evening.do(TV, "start")
    evening.finish_game()
    decks = [sorted(event["cards"].split()) for event in evening.log if "cards" in event]
    assert len(decks) > 1 and all(deck == sorted(options.deck) for deck in decks)


def test_its_values_and_conflicts_are_checked_by_its_declaration():
    with pytest.raises(ParseError, match="short_deck must be true or false, not 1"):
        Later(short_deck=1)
    with pytest.raises(ParseError, match="a short deck needs a stuck dealer"):
        Later(short_deck=True, stick_the_dealer=False)


def test_the_deck_comes_from_the_options_alone():
    options, rng = Later(short_deck=True, target=5), Random(3)
    with pytest.raises(ParseError, match="22 cards"):
        Hand.start(Deal.shuffled(0, rng), options)
    game = Game.start(rng, options)
    while not game.over:
        if game.turn is None:
            game = game.deal(rng)
        view = game.view(game.turn)
        imagined = PossibleDeals(view).draw(rng).position
        assert not {*view.unseen, *sum(imagined.holdings, ())} & set(BLACK_NINES)
        if view.board.phase is Phase.PLAY:
            points = open_hand_points(Position(view.board, game.hand.holdings))
            assert tuple(points) == view.legal_actions
        game = game.play(bot_for(("easy", "medium")[game.turn % 2])(view, rng))
    assert {len(hand.deal.buried) for hand in game.hands} == {1}


@BOTH_WAYS
def test_so_it_is_in_a_solo_save(options, written, monkeypatch):
    monkeypatch.setattr(Options, "from_dict", Later.from_dict)
    chosen = {"short_deck": options.short_deck}
    setup = {"options": chosen, "opponents": "easy", "partner": "easy"}
    save = answer({"type": "start", "setup": setup}, Random(1))["save"]
    state = answer({"type": "look", "save": save}, Random(1))
    assert save["setup"]["options"] == written
    assert state["view"]["table"]["options"] == options.to_dict()


@BOTH_WAYS
def test_a_record_carries_it_by_its_declaration(options, written, monkeypatch):
    monkeypatch.setattr(ruleset, "Options", Later)
    game = random_game(1, options)
    text = write_game(game, NAMES)
    assert ("description" in json.loads(text)["metadata"]) == options.short_deck
    for recorded, hand in zip(read_record(text).hands, game.hands, strict=True):
        assert recorded.board.options.changes() == written
        assert set(recorded.buried) == set(hand.deal.buried)


@pytest.mark.parametrize("keys", [{}, {"canadian": True}])
def test_an_earlier_releases_sentence_turns_loners_off_unless_a_key_needs_them(keys):
    egn = document()
    del egn["deals"][0]["phases"][:]
    egn["metadata"] |= {"ruleset": keys, "description": "Going alone is off."}
    assert read_record(json.dumps(egn)).hands[0].board.options.going_alone == bool(keys)
