"""Every sentence and maxim that could explain a move, held against the cards under every rule."""

from itertools import product
from random import Random

import pytest

from euchre.bots import choose_action
from euchre.coach.ideas import IDEAS, explain
from euchre.coach.ideas.facts import facts_of
from euchre.coach.ideas.plain import describe
from euchre.rules import Deal, Hand, Options, parse_action
from tests.coach.card_claims import CARD_CLAIMS, Truth
from tests.coach.idea_claims import MAXIM_CLAIMS
from tests.coach.reader import Reader, check_explanation
from tests.support.random_hands import played, random_action, random_options
from tests.support.set_hands import EAST, NORTH, SOUTH, WEST, dealt

PASSES = "pass, pass, pass, pass"
CLUBS, NO_TRUMP = f"{PASSES}, call C", f"{PASSES}, call N, AS, KS, QS, TS"
SPADES = {NORTH: "KS", EAST: "QS", SOUTH: "TS"}
LAST_CLUB = {WEST: "AC TC 9C QD TD", NORTH: "KC", EAST: "QC", SOUTH: "JC"}


def positions(seed, hands):
    """Under mixes of rules, often near the game's end, and from random or from sensible play."""
    rng = Random(seed)
    for number in range(hands):
        options = random_options(rng) if number % 4 else Options()
        score = tuple(max(0, options.target - rng.choice([1, 2, 3, 4, 9])) for _ in "ab")
        deal = Deal.shuffled(rng.randrange(4), rng, options.deck)
        while options.joker and options.dealer_takes_joker and number % 2 and deal.upcard != "JK":
            deal = Deal.shuffled(deal.dealer, rng, options.deck)
        hand = Hand.start(deal, options)
        while hand.turn is not None:
            yield hand, score
            sensible = choose_action("medium", hand.view(hand.turn, score), rng)
            hand = hand.play(random_action(hand, rng) if number % 3 else sensible)


def check_all_that_could_be_said(reader, hand, score):
    for action in hand.legal_actions:
        facts, truth = facts_of(hand.view(hand.turn, score), action), Truth(hand, action, score)
        ideas = [idea for idea in IDEAS.values() if idea.fits(facts)]
        for sentence in {describe(facts), *(idea.sentence(facts) for idea in ideas)}:
            reader.check(sentence, CARD_CLAIMS, truth)
        for idea in ideas:
            reader.check(idea.maxim, MAXIM_CLAIMS[idea.name], truth)


def test_every_clause_that_could_explain_a_legal_action_is_true():
    reader, met = Reader(), set()
    for hand, score in positions(6, 120):
        check_all_that_could_be_said(reader, hand, score)
        met.update(hand.board.options.changes())
    assert not reader.unseen(CARD_CLAIMS, *MAXIM_CLAIMS.values())
    assert met == {row.name for row in Options.table()}


@pytest.mark.parametrize(
    ("untrue", "holdings", "rules", "moves", "score"),
    [
        ("donation", {WEST: "9S TS 9C QD KC"}, {"going_alone": False}, "", (9, 7)),
        ("too_thin", {WEST: "JK AH KH 9S 9C"}, {"joker": True}, "", (0, 0)),
        (
            "passing_to_defend",
            {SOUTH: "JS JD 9C TH QH"},
            {"stick_the_dealer": False},
            f"{PASSES}, pass, pass, pass",
            (0, 0),
        ),
    ],
)
def test_a_house_rule_can_make_an_idea_untrue_of_every_move(untrue, holdings, rules, moves, score):
    hand = played(dealt(holdings, **rules), moves)
    view = hand.view(hand.turn, score)
    assert not any(IDEAS[untrue].fits(facts_of(view, move)) for move in view.legal_actions)
    check_all_that_could_be_said(Reader(), hand, score)


@pytest.mark.parametrize(
    ("untrue", "holdings", "rules", "moves", "best", "other"),
    [
        # A queen beside its own ace needs no guard.
        ("keeping_a_guard", {WEST: "JC", NORTH: "AH QS AD QD TD"}, {}, CLUBS + ", JC", "TD", "QS"),
        (
            "fresh_suit",
            {WEST: "AS 9S QD KC TC", **SPADES},
            {"no_trump": True},
            NO_TRUMP,
            "QD",
            "9S",
        ),
        ("cashing_a_winner", LAST_CLUB, {}, "order, discard 9H, AC, KC, QC, JC", "9C", "QD"),
        ("losing_cheaply", {SOUTH: "AS JH JD KD QD"}, {}, "order", "discard AS", "discard JH"),
    ],
)
def test_an_idea_is_not_named_where_its_words_would_be_untrue(
    untrue, holdings, rules, moves, best, other
):
    hand = played(dealt(holdings, **rules), moves)
    view, best = hand.view(hand.turn), parse_action(best)
    assert {best, parse_action(other)} <= set(view.legal_actions)
    assert not IDEAS[untrue].fits(facts_of(view, best))
    check_explanation(Reader(), *explain(view, best, parse_action(other)), Truth(hand, best))


def test_the_idea_promises_a_void_exactly_when_the_sentence_does():
    hand = played(dealt({WEST: "KD JC TD TH KC"}, upcard="9S"), "order, discard 9S")
    view, reader = hand.view(WEST), Reader()
    for best, other in product(view.legal_actions, repeat=2):
        check_explanation(reader, *explain(view, best, other), Truth(hand, best))
    assert reader.seen["making_a_void"]


def test_a_sentence_with_no_check_fails():
    with pytest.raises(AssertionError, match="no check for"):
        Reader().check("Lead a trump, and you will win.", CARD_CLAIMS, None)
