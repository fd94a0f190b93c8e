"""The coach's reasons: its ideas, each move's outcomes, and what the bidding suggests."""

import re
from random import Random

import pytest

from euchre.analysis.evaluation import evaluate, in_percents
from euchre.coach import answer
from euchre.coach.ideas import IDEAS, idea_behind
from euchre.notation.bot_protocol import request_of
from euchre.rules import DECK, Deal, Hand, net_scores, parse_action
from tests.support.random_hands import random_action, random_options

PASSES = "pass, pass, pass, pass"


def view_of(cards, moves="", *, upcard="9H", score=(0, 0)):
    """Seat 3 deals. `cards` are dealt to whoever is on turn after the moves."""
    actions = [move for move in moves.split(", ") if move]
    mine = cards.split()
    spare = [card for card in DECK if card not in (*mine, upcard)]
    rng = Random(0)
    for attempt in range(40_000):
        seat, others = attempt % 4, rng.sample(spare, 15)
        hands = [" ".join(others[first : first + 5]) for first in (0, 5, 10)]
        hand = Hand.start(Deal.of(3, [*hands[:seat], cards, *hands[seat:]], upcard))
        for action in actions:
            if action == "discard":
                action = str(hand.legal_actions[0])
            if parse_action(action) not in hand.legal_actions:
                break
            hand = hand.play(action)
        else:
            if hand.turn == seat:
                return hand.view(seat, score)
    raise AssertionError("no deal allows those moves")


ORDERED_BY = {
    0: "order, discard",
    1: "pass, order, discard",
    2: "pass, pass, order, discard",
}
# The idea; the cards and the moves so far; a move that follows it, and one that does not.
EXAMPLES = [
    ("loner", "JH JD AH KH AS", "", "order alone", "order"),
    ("next", "KD TD AS 9C TC", PASSES, "call D", "pass"),
    ("crossing_the_river", "JS JC KS 9D TH", PASSES, "call S", "call D"),
    ("reverse_next", "KS TS AD 9C TH", f"{PASSES}, pass", "call S", "pass"),
    ("longest_suit", "9S TS QS AC 9D", f"{PASSES}, pass, pass, pass", "call S", "call C"),
    ("three_trumps", "KH TH 9S TC QD", "pass, pass, pass", "order", "pass"),
    ("assisting", "JD KH 9S AC QD", "pass", "order", "pass"),
    ("counting_on_partner", "JH KH AS 9S QC", "", "order", "pass"),
    ("minding_the_upcard", "KH TH 9S TC QD", "", "pass", "order"),
    ("passing_to_defend", "JS JD 9C TH QH", PASSES, "pass", "call C"),
    ("too_thin", "KS 9D TC TH QH", PASSES, "pass", "call S"),
    ("leading_to_partner", "TH AS 9C TC QD", ORDERED_BY[2], "TH", "AS"),
    ("drawing_trump", "JH KH AS 9C QD", ORDERED_BY[0], "KH", "AS"),
    ("sure_trump", "JH AS 9C TC QD", ORDERED_BY[1], "JH", "QD"),
    ("cashing_a_winner", "TH AS 9C TC QD", ORDERED_BY[1], "AS", "9C"),
    ("partners_void", "AS 9S TC QD KC", f"{ORDERED_BY[1]}, AS, TS, 9C, QS", "9S", "QD"),
    ("defending_with_trump", "TH KS 9C TC QD", ORDERED_BY[1], "9C", "TH"),
    ("keeping_control", "JH KH 9S 9C QD", ORDERED_BY[0], "9C", "KH"),
    ("fresh_suit", "AS 9S TC QD KC", f"{ORDERED_BY[1]}, AS, TS, KS, QS", "QD", "9S"),
    ("trusting_your_partner", "TH 9C TC QD KC", f"{ORDERED_BY[1]}, AS, TS", "9C", "TH"),
    ("second_hand_low", "KS 9S TC QD KC", f"{ORDERED_BY[0]}, TS", "9S", "KS"),
    ("trumping_in", "TH 9C TC QD KC", f"{ORDERED_BY[0]}, AS", "TH", "9C"),
    ("third_hand_high", "AS QS TC QD KC", f"{ORDERED_BY[0]}, 9S, TS", "AS", "QS"),
    ("taking_the_trick", "AS 9S TC QD KC", f"{ORDERED_BY[0]}, TS", "AS", "9S"),
    ("winning_cheaply", "JH JD TC QD KC", f"{ORDERED_BY[0]}, TH", "JD", "JH"),
    ("trumping_high", "AH TH TC QD KC", f"{ORDERED_BY[0]}, AS", "AH", "TH"),
    ("trumping_low", "AH TH TC QD KC", f"{ORDERED_BY[0]}, AS", "TH", "AH"),
    ("covering_partner", "KS AS 9S QD KC", f"{ORDERED_BY[0]}, QS, TS", "KS", "9S"),
    ("stopper", "AS 9C TC QD KC", f"{ORDERED_BY[0]}, JH", "9C", "AS"),
    ("saving_trump", "JH KH TH 9S 9C", "pass, pass, pass, order", "discard 9S", "discard 9H"),
    ("making_a_void", "JH KH KS 9C TC", "pass, pass, pass, order", "discard KS", "discard 9C"),
    ("keeping_winners", "JH KH AS 9C TC", "pass, pass, pass, order", "discard TC", "discard AS"),
    ("keeping_a_guard", "KS 9S QC TC 9D", f"{ORDERED_BY[1]}, TH", "9D", "9S"),
    ("losing_cheaply", "QS 9S QC TC 9D", f"{ORDERED_BY[1]}, AS", "9S", "QS"),
]
AT_A_SCORE = [
    ("donation", "9S TS 9C QD KC", "order", "pass", (9, 7)),
    ("the_score", "JH JD 9S TS KC", "order", "order alone", (8, 3)),
]


@pytest.mark.parametrize(("idea", "cards", "moves", "best", "other"), EXAMPLES)
def test_an_idea_tells_a_move_that_follows_it_from_one_that_does_not(
    idea, cards, moves, best, other
):
    view, best, other = view_of(cards, moves), parse_action(best), parse_action(other)
    assert {best, other} <= set(view.legal_actions)
    assert idea_behind(view, best, other) == idea
    assert idea_behind(view, other, best) != idea


@pytest.mark.parametrize(("idea", "cards", "best", "other", "score"), AT_A_SCORE)
def test_an_idea_about_the_score_holds_only_at_that_score(idea, cards, best, other, score):
    moves = parse_action(best), parse_action(other)
    assert idea_behind(view_of(cards, score=score), *moves) == idea
    assert idea_behind(view_of(cards, score=score[::-1]), *moves) != idea


def test_every_idea_has_an_example_and_a_maxim_of_one_sentence():
    assert sorted(row[0] for row in EXAMPLES + AT_A_SCORE) == sorted(IDEAS)
    assert all(idea.maxim.count(".") == 1 < idea.page.count(".") for idea in IDEAS.values())


def test_where_no_idea_tells_two_moves_apart_none_is_named():
    view = view_of("9S TS 9C QD KC", PASSES)
    assert idea_behind(view, parse_action("call C alone"), parse_action("call S alone")) is None


def positions(seed, count):
    rng = Random(seed)
    for _ in range(count):
        options = random_options(rng)
        hand = Hand.start(Deal.shuffled(rng.randrange(4), rng, options.deck), options)
        while hand.turn is not None:
            yield hand
            hand = hand.play(random_action(hand, rng))


def test_outcomes_are_whole_percents_of_scores_that_can_happen_and_agree_with_the_points(
    monkeypatch,
):
    monkeypatch.setattr("euchre.analysis.decision.ROUND_WORK", 150)
    gaps = []
    for hand in list(positions(2, 12))[::9]:
        view = hand.view(hand.turn)
        request = {"type": "hint", "position": request_of(view), "full": True}
        for row in answer(request)["ranking"]:
            outcomes = {int(net): share for net, share in row["outcomes"].items()}
            assert sum(round(share * 100) for share in outcomes.values()) == 100
            assert set(outcomes) <= set(net_scores(view.board.options))
            said = [int(share) for share in re.findall(r"(\d+)%", row["outlook"])]
            assert sum(said) == 100 * ("almost always" not in row["outlook"])
            assert not any(share % 5 for share in said)
            gaps.append(abs(sum(net * share for net, share in outcomes.items()) - row["points"]))
    assert sorted(gaps)[len(gaps) * 9 // 10] < 0.06


def test_whole_percents_add_up_to_100():
    assert in_percents({1: 1 / 3, 2: 1 / 3, 4: 1 / 3}) == {1: 34, 2: 33, 4: 33}


def test_outcomes_are_said_from_the_side_of_whoever_chooses():
    def outlooks(*position):
        reply = answer({"type": "hint", "position": request_of(view_of(*position)), "full": True})
        return {row["action"]: row["outlook"] for row in reply["ranking"]}

    assert outlooks("JH JD AH KH QH")["order alone"] == "a lone march 100%"
    assert outlooks("9S TS 9C QD KC")["order"].startswith("euchred")
    assert "one point to them" in outlooks("TH AS 9C TC QD", ORDERED_BY[1])["AS"]


def test_the_bidding_makes_the_maker_likelier_to_hold_trump_than_one_who_passed():
    view = view_of("KS AS 9C TC QD", "pass, pass, order, discard")
    inference = evaluate(view).inference
    hands = {hand.seat: hand for hand in inference.hands}
    assert (inference.top, sorted(hands)) == ("JH", [1, 2])
    assert hands[2].trumps > hands[1].trumps + 1
    assert hands[2].holds_top > hands[1].holds_top
    left, partner = answer({"type": "hint", "position": request_of(view), "full": True})["reading"]
    assert left.startswith("The player on your left passed: expect")
    assert partner.startswith(
        f"Your partner named trump: expect about {round(hands[2].trumps)} trumps"
    )
