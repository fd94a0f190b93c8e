"""The lesson's words are held against the engine, on every path that a learner can take."""

import re
from random import Random

import pytest

from euchre.rules import (
    DECK,
    Card,
    Outcome,
    Phase,
    Suit,
    left_bower,
    ranking_under,
    right_bower,
)
from euchre.solo import answer
from euchre.solo.lesson.script import PARTS
from euchre.solo.lesson.teacher import accepted, moments_after
from euchre.solo.view import NAMES

YOU, PEBBLE, CLOVER, MAPLE = range(4)
CLUBS, DIAMONDS, HEARTS, SPADES = Suit
CARD_LABELLED = {card.label: card for card in DECK}


class Position:
    """One moment of the lesson, and the questions that its words raise."""

    def __init__(self, moment):
        self.moment, self.game = moment, moment.paced.game
        self.hand, self.board = self.game.hand, self.game.hand.board
        self.mine = set(self.hand.holdings[YOU])
        self.trump = self.board.trump or self.board.upcard.suit
        self.ranking = ranking_under(self.trump)
        self.trick = self.board.all_tricks[-1] if self.board.all_tricks else None
        self.legal = {str(action) for action in self.hand.legal_actions}
        self.maker = self.board.contract and self.board.contract.maker

    @property
    def words(self):
        otherwise = getattr(self.moment.step, "otherwise", "")
        return [words for words in (self.moment.words, otherwise) if words]

    def suit(self, suit, seat=YOU, trump=None):
        suit_of = ranking_under(trump or self.trump).suit_of
        return {card for card in self.hand.holdings[seat] if suit_of[card] is suit}

    def ranked(self, suit):
        cards = self.ranking.of_suit(DECK, suit)
        return sorted(cards, key=self.ranking.strength.get, reverse=True)

    def winning(self, seat, card):
        return self.trick.winner == seat and (seat, card) in list(self.trick)

    def takes(self, card):
        """Whether the learner's card would beat those already on the table."""
        best = dict(list(self.trick))[self.trick.winner]
        return card in self.legal and self.ranking.beats(Card(card), best)

    def void_in_led(self, suit):
        return self.trick.led is suit and not self.suit(suit)

    def scored(self, outcome, tricks, points):
        result = self.hand.result
        return (result.outcome, self.board.tricks_won[0], result.points) == (
            outcome,
            tricks,
            (points, 0),
        )

    @property
    def their_trumps(self):
        return self.suit(self.trump, PEBBLE) | self.suit(self.trump, MAPLE)

    @property
    def played(self):
        return {card for _, card in self.board.plays}

    @property
    def leading(self):
        return self.board.turn == YOU and self.board.trick is None

    @property
    def outlook(self):
        """The position once this trick is over, for words that stay up while it is played."""
        hand, moves = self.hand, moves_of_others(self.moment.part)
        while hand.board.trick:
            hand = hand.play(next(m for m in moves if m in hand.holdings[hand.turn]))
        return hand.board


def moves_of_others(part):
    steps = PARTS[part].steps
    return [move for step in steps for move in getattr(step, "actions", "").split(", ")]


def last_winner(p):
    return p.outlook.tricks[-1].winner


CLAIMS = {
    # Picking it up
    "Clover, opposite": lambda p: NAMES[CLOVER] == "Clover",
    "to 10 points wins": lambda p: (p.board.options.target, p.game.score) == (10, (0, 0)),
    "You turned up Q♥": lambda p: (p.board.dealer, p.board.upcard) == (YOU, "QH"),
    "gives you three trumps": lambda p: len(p.board.bids) == 3 and len(p.suit(HEARTS)) == 2,
    "Three good trumps": lambda p: p.suit(HEARTS) == {"AH", "KH"},
    "you hold six cards": lambda p: p.board.phase is Phase.DISCARD and len(p.mine) == 6,
    "Keep your trumps and your high": lambda p: p.mine - p.suit(p.trump) == {"AC", "KS", "9D"},
    "on the dealer’s left, plays first": lambda p: (
        (p.trick.seats[0] if p.trick else p.board.turn) == PEBBLE
    ),
    "Win this one with A♣": lambda p: p.legal == {"AC"} and p.takes("AC"),
    "You won, so you play first": lambda p: p.leading and p.trick.winner == YOU,
    "your best trump, A♥": lambda p: max(p.mine, key=p.ranking.strength.get) == "AH",
    "Lead another trump": lambda p: p.leading and "KH" in p.suit(p.trump),
    "your third trick first": lambda p: p.board.tricks_won[0] == 2,
    "the card that you picked up": lambda p: p.leading and p.board.upcard in p.mine,
    "could beat K♠": lambda p: "AS" not in p.played | p.mine and not p.their_trumps,
    "your first point": lambda p: p.scored(Outcome.MADE, 4, 1) and p.game.score == (1, 0),
    # Following suit
    "Pebble deals this one": lambda p: p.board.dealer == PEBBLE,
    "Clover made spades trump": lambda p: (p.maker, p.trump) == (CLOVER, SPADES),
    "you must follow with a heart": lambda p: p.legal == p.suit(HEARTS) == {"KH", "9H"},
    "You can’t beat A♥": lambda p: not any(map(p.takes, p.legal)),
    "K♥ would lose": lambda p: "KH" in p.legal and not p.takes("KH"),
    "wins: Maple’s A♥": lambda p: last_winner(p) == MAPLE and p.winning(MAPLE, "AH"),
    "You have no clubs": lambda p: p.void_in_led(CLUBS) and p.legal == p.mine,
    "only a trump can take": lambda p: set(filter(p.takes, p.legal)) == p.suit(p.trump),
    "Trumped! The trick is yours": lambda p: last_winner(p) == YOU,
    "Whoever wins a trick leads": lambda p: p.leading and p.trick.winner == YOU,
    "You may lead any card": lambda p: p.legal == p.mine,
    "Clover has no diamonds": lambda p: not p.suit(DIAMONDS, CLOVER) and last_winner(p) == CLOVER,
    "you have none left": lambda p: p.void_in_led(p.trump) and len(p.legal) == 2,
    "Play your last card": lambda p: len(p.mine) == 1,
    "took 4 tricks": lambda p: p.scored(Outcome.MADE, 4, 1),
    # The bowers
    "Maple made hearts trump": lambda p: (p.maker, p.trump) == (MAPLE, HEARTS),
    "your J♥, is the right bower": lambda p: p.ranked(p.trump)[0] == "JH" and "JH" in p.mine,
    "your J♦, is the left bower": lambda p: p.ranked(HEARTS)[1] == "JD" and "JD" in p.mine,
    "your only diamond is 9♦": lambda p: p.trick.led is DIAMONDS and p.legal == {"9D"},
    "never follows the suit printed": lambda p: "JD" not in p.ranked(DIAMONDS),
    "both bowers beat it": lambda p: p.winning(MAPLE, "AH") and p.takes("JH") and p.takes("JD"),
    "That wins too": lambda p: all(map(p.takes, p.legal)),
    "Trump runs": lambda p: p.ranked(p.trump) == ["JH", "JD", "AH", "KH", "QH", "TH", "9H"],
    "Nothing can beat it": lambda p: p.leading and right_bower(p.trump) == "JH",
    "That card could be beaten": lambda p: p.suit(p.trump) == {"JH"} and p.their_trumps,
    "makes one trick": lambda p: p.outlook.tricks_won[0] == 1,
    "makes two tricks": lambda p: p.outlook.tricks_won[0] == 2,
    "makes three tricks": lambda p: p.outlook.tricks_won[0] == 3,
    "One more trick stops Maple": lambda p: p.board.tricks_won == (2, 1),
    "A♣ is the highest club": lambda p: p.ranked(CLUBS)[0] == "AC" and p.mine == {"AC", "TS"},
    "so your ace wins": lambda p: (
        last_winner(p) == YOU and {card.suit for _, card in p.outlook.tricks[-1]} == {CLUBS}
    ),
    "They are euchred": lambda p: p.scored(Outcome.EUCHRED, 3, 2),
    # Ordering up
    "The upcard, 9♣": lambda p: p.board.upcard == "9C" and p.board.phase is Phase.BIDDING,
    "three good ones": lambda p: p.suit(CLUBS) == {right_bower(CLUBS), "AC", "KC"},
    "too good to pass": lambda p: p.legal == {"pass", "order", "order alone"},
    "The dealer, Maple": lambda p: p.trump is CLUBS and p.board.upcard in p.hand.holdings[MAPLE],
    "When you chose trump, lead it": lambda p: p.leading and p.maker == YOU and p.their_trumps,
    "J♣ can’t lose": lambda p: right_bower(p.trump) == "JC",
    "Three more trumps come out": lambda p: all(
        card in p.ranked(p.trump) for _, card in p.outlook.tricks[-1]
    ),
    "Lead 9♥": lambda p: p.leading and "AH" in p.hand.holdings[CLOVER],
    "what Clover does with 9♥": lambda p: "9H" in p.legal,
    "Clover’s tricks count": lambda p: last_winner(p) == CLOVER,
    "partner’s A♠ is winning": lambda p: p.winning(CLOVER, "AS") and len(p.suit(p.trump)) == 2,
    "your own partner’s ace": lambda p: p.legal - {"9D"} == p.suit(p.trump),
    "Take it with either trump": lambda p: p.winning(MAPLE, "AD") and all(map(p.takes, p.mine)),
    "That’s a march": lambda p: p.scored(Outcome.MARCH, 5, 2),
    # Being stuck
    "would be your only trump": lambda p: p.board.dealer == YOU and not p.suit(p.trump),
    "One small trump": lambda p: p.board.upcard == "TS" and not p.suit(SPADES),
    "Spades are turned down": lambda p: p.board.turned_down and p.board.upcard.suit is SPADES,
    "you are stuck": lambda p: p.board.dealer_is_stuck and "pass" not in p.legal,
    "Diamonds give you three trumps": lambda p: len(p.suit(DIAMONDS, trump=DIAMONDS)) == 3,
    "Diamonds are best": lambda p: (
        max(Suit, key=lambda suit: len(p.suit(suit, trump=suit))) is DIAMONDS
        and p.suit(DIAMONDS, trump=DIAMONDS) == {"AD", "QD", left_bower(DIAMONDS)}
    ),
    "Diamonds are trump": lambda p: p.board.trump is DIAMONDS,
    "no spades, and you play last": lambda p: p.void_in_led(SPADES) and len(p.trick.seats) == 3,
    "as cheaply as you can": lambda p: (
        min(filter(p.takes, p.mine), key=p.ranking.strength.get) == "QD"
    ),
    "the first time its suit is led": lambda p: all(t.led is not CLUBS for t in p.board.tricks),
    "the others still hold clubs": lambda p: all(p.suit(CLUBS, seat) for seat in (1, 2, 3)),
    "right bower hasn’t been seen": lambda p: right_bower(p.trump) not in p.played | p.mine,
    "could catch that one": lambda p: p.legal - {"9C"} == p.suit(p.trump),
    "There’s the right bower": lambda p: p.winning(PEBBLE, right_bower(p.trump)),
    "higher than the ace": lambda p: p.ranked(p.trump)[1:3] == ["JH", "AD"],
    "Two tricks each": lambda p: p.outlook.tricks_won == (2, 2),
    "Hearts were led, but J♥ is a trump": lambda p: p.trick.led is HEARTS and p.takes("JH"),
    "Three tricks, and 1 point": lambda p: p.scored(Outcome.MADE, 3, 1),
    # Going alone
    "four best trumps and an ace": lambda p: p.mine == {*p.ranked(p.trump)[:4], "AH"},
    "4 points win the game": lambda p: p.game.score[0] + 4 >= p.board.options.target,
    "Clover sits this hand out": lambda p: p.board.sitting_out == CLOVER,
    "You have no diamonds": lambda p: p.void_in_led(DIAMONDS) and p.takes("KS"),
    "give the trick away": lambda p: not p.takes("AH"),
    "can’t trump your ace later": lambda p: p.leading and "AH" in p.mine and p.their_trumps,
    "They could trump A♥ now": lambda p: p.suit(p.trump, MAPLE) and not p.suit(HEARTS, MAPLE),
    "One trump is still out": lambda p: len(set(p.ranked(p.trump)) - p.played - p.mine) == 1,
    "Q♠ could still trump": lambda p: p.their_trumps == {"QS"} and not p.suit(HEARTS, PEBBLE),
    "Their trumps are gone": lambda p: not p.their_trumps and p.mine - p.suit(p.trump) == {"AH"},
    "past 10": lambda p: p.scored(Outcome.LONE_MARCH, 5, 4) and p.game.score == (11, 0),
}


def suggested_moves(part):
    """The suggested moves up to the first question of a part, or to the end of the lesson."""
    moves = []
    while (last := moments_after(moves)[-1]).part < part and accepted(last):
        moves.append(accepted(last)[0])
    return moves


def explore(moves, part):
    moments = moments_after(moves)
    yield from map(Position, moments)
    if moments[-1].part == part:
        for move in accepted(moments[-1]):
            yield from explore([*moves, move], part)


@pytest.fixture(scope="module")
def positions():
    """Every choice within each part. A new deal makes the earlier choices irrelevant."""
    return [p for part in range(len(PARTS)) for p in explore(suggested_moves(part), part)]


def test_every_sentence_is_true_of_its_position(positions):
    checked = set()
    for position in positions:
        for words in position.words:
            claims = [claim for claim in CLAIMS if claim in words]
            assert claims, f"nothing checks {words!r}"
            for claim in claims:
                assert CLAIMS[claim](position), f"{claim!r} is false in {position.hand}"
            checked.update(claims)
    assert checked == set(CLAIMS)


def test_the_learner_makes_every_kind_of_move(positions):
    asked = {move.split()[0] for p in positions for move in accepted(p.moment)}
    assert {"pass", "order", "call", "discard"} <= asked


def test_a_question_names_the_card_that_it_highlights(positions):
    for position in positions:
        step, followed = position.moment.step, accepted(position.moment)
        named = {CARD_LABELLED[text] for text in re.findall(r"\w+[♣♦♥♠]", position.moment.words)}
        if followed and step.accept and followed[0] in DECK and named:
            assert followed[0] in named


def test_every_legal_move_is_followed_or_kindly_corrected():
    moves = []
    while True:
        *_, beat = answer({"type": "lesson", "moves": moves}, Random())["beats"]
        if beat["waits_for"] != "move":
            break
        you = beat["view"]["you"]
        offered = {item["action"] for item in you["bids"] + you["cards"]} - {None}
        followed = sorted(offered - set(beat["corrections"]))
        assert all(beat["corrections"].values())
        assert beat["suggestion"] in (None, *followed)
        for move in offered:
            reply = answer({"type": "lesson", "moves": [*moves, move]}, Random())
            assert reply["type"] == ("lesson" if move in followed else "refused")
        moves.append(followed[-1])
    assert (beat["part"], beat["progress"]) == (len(PARTS) - 1, 1)
    assert beat["view"]["table"]["score"] == [11, 0]


def test_the_lesson_waits_for_a_move_exactly_when_it_is_the_learners_turn(positions):
    for position in positions:
        assert bool(accepted(position.moment)) == (position.moment.paced.turn == YOU)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["KD"], "does not follow 'KD'"),
        (["<b>"] * 10_000, "does not follow '<b>'"),
        ([*suggested_moves(len(PARTS)), "pass"], "is over after 36 moves"),
        ([1], "must be text"),
    ],
)
def test_moves_that_are_not_the_lessons_are_refused(moves, reason):
    reply = answer({"type": "lesson", "moves": moves}, Random())
    assert reply["type"] == "refused"
    assert reason in reply["message"]


@pytest.mark.parametrize("first_part", range(len(PARTS)))
def test_the_lesson_can_begin_at_any_part_and_ends_with_the_same_win(first_part):
    moves, moments = [], moments_after([], first_part)
    assert moments[0].part == first_part
    assert moments[0].paced.game.hand.history == ()
    while accepted(moments[-1]):
        moves.append(accepted(moments[-1])[-1])
        moments = moments_after(moves, first_part)
    assert moments[-1].paced.game.score == (11, 0)


@pytest.mark.parametrize("first_part", [-1, len(PARTS)])
def test_a_part_that_does_not_exist_is_refused(first_part):
    reply = answer({"type": "lesson", "moves": [], "first_part": first_part}, Random(0))
    assert "first_part must be from 0 to 5" in reply["message"].lower()
