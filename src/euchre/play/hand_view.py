"""Describes a hand for every screen: a phone, the big screen, the lesson and the review.

A `Board` holds no secret that could leak, so a hidden card shows only if the caller reveals it.
"""

from functools import cache
from typing import Literal, assert_never

from euchre.play.revealed import Revealed, counts_as, revealed_view
from euchre.play.views import (
    BidView,
    Cue,
    HandView,
    PlayView,
    ResultView,
    Sentence,
    ShownHand,
    TrickView,
)
from euchre.rules import (
    JOKER,
    SEATS,
    Bid,
    Board,
    BySide,
    Call,
    Card,
    Defend,
    Discard,
    Give,
    HiddenDiscard,
    HiddenGive,
    HiddenSwap,
    OrderUp,
    Outcome,
    Pass,
    Phase,
    Play,
    Seat,
    Side,
    Swap,
    Trick,
    Trump,
    arranged,
    partner_of,
    side_of,
)

PHASES: dict[Phase, Literal["bidding", "discard", "play", "hand-over"]] = {
    Phase.BIDDING: "bidding",
    Phase.DISCARD: "discard",
    Phase.GIVE: "discard",
    Phase.DEFEND: "bidding",
    Phase.PLAY: "play",
    Phase.OVER: "hand-over",
}
"""What a screen calls each phase of the rules."""


def hand_view(
    board: Board,
    number: int,
    score: BySide,
    trick_showing: bool,
    revealed: Revealed | None = None,
) -> HandView:
    """What everyone sees of a hand. `number` counts from 1, and `score` is that before it."""
    contract = board.contract
    trick = board.tricks[-1] if trick_showing else board.trick
    swept = board.tricks[:-1] if trick_showing else board.tricks
    view: HandView = {
        "number": number,
        "dealer": board.dealer,
        "turn": None if trick_showing else board.turn,
        "upcard": str(board.upcard),
        "upcard_state": _upcard_state(board),
        "stuck": board.dealer_is_stuck,
        "bids": _latest_bids(board),
        "trump": board.trump,
        "maker": contract.maker if contract else None,
        "alone": bool(contract and contract.alone),
        "sitting_out": board.sitting_out,
        "cards": [board.cards_held(seat) for seat in SEATS],
        "trick": trick_view(board, trick, full=trick_showing) if trick else None,
        "last_trick": trick_view(board, swept[-1], full=True) if swept else None,
        "tricks": list(board.tricks_won),
        "result": None if trick_showing else result_view(board, score),
    }
    _add_house_rules(view, board)
    if revealed:
        view["revealed"] = revealed_view(board, revealed)
    return view


def _add_house_rules(view: HandView, board: Board) -> None:
    """Adds the fields of house rules, each only while it applies."""
    if board.upcard == JOKER:
        view["upcard_suit"] = board.upcard.suit
    if board.phase is Phase.GIVE:
        view["asked"] = "give"
    elif board.phase is Phase.DEFEND:
        view["asked"] = "defend"
    elif board.phase is Phase.BIDDING and board.upcard_is_forced:
        view["asked"] = "take_joker"
    elif board.phase is Phase.DISCARD and board.giver is not None:
        view["asked"] = "lone_discard"
    if not board.all_tricks and (swapper := board.swapper) is not None:
        view["swapper"] = swapper
    if (out := board.defender_sitting_out) is not None:
        view["lone_defender"], view["defender_sitting_out"] = partner_of(out), out
    if board.shown:
        view["misdealt"] = [_shown_hand(seat, cards) for seat, cards in board.shown]


def _shown_hand(seat: Seat, cards: tuple[Card, ...]) -> ShownHand:
    return {
        "seat": seat,
        "cards": list(map(str, arranged(cards, None))),
        "reason": "no_high_card" if all(card.is_low for card in cards) else "only_an_ace",
    }


def result_view(board: Board, score_before: BySide) -> ResultView | None:
    """How a hand ended, or None until it has."""
    result, contract = board.result, board.contract
    if result is None:
        return None
    view: ResultView = {
        "outcome": result.outcome,
        "maker": contract.maker if contract else None,
        "trump": board.trump,
        "alone": bool(contract and contract.alone),
        "tricks": list(board.tricks_won),
        "points": list(result.points),
        "score": [score_before[side] + result.points[side] for side in (0, 1)],
        "sentence": _result_sentence(board, result.outcome, max(result.points)),
    }
    if contract and contract.lone_defender is not None:
        view["lone_defender"] = contract.lone_defender
    return view


def _result_sentence(board: Board, outcome: Outcome, points: int) -> Sentence:
    if outcome is Outcome.MISDEAL:
        return "A misdeal: the same dealer deals again"
    if (contract := board.contract) is None:
        return "Everyone passed: the hand is thrown in"
    maker, makers = contract.maker, side_of(contract.maker)
    prize = "1 point" if points == 1 else f"{points} points"
    if outcome is Outcome.EUCHRED:
        who = f"{{{maker}|are|is}}" if contract.alone else f"{players_of(makers)} are"
        by = "" if contract.lone_defender is None else f" by {{{contract.lone_defender}}} alone"
        return f"{who} euchred{by}: {prize} to {players_of(1 - makers)}"
    tricks = f"{board.tricks_won[makers]} tricks" if outcome is Outcome.MADE else "all five tricks"
    if contract.alone:
        return f"{{{maker}|take|takes}} {tricks} alone: {prize}"
    return f"{players_of(makers)} take {tricks}: {prize}"


@cache
def players_of(side: Side) -> Sentence:
    """The gap in a sentence for a side's players."""
    return "{" + ",".join(str(seat) for seat in SEATS if side_of(seat) == side) + "}"


def bid_view(board: Board, seat: Seat, bid: Bid | Swap | Defend, second_round: bool) -> BidView:
    kind: Literal["pass", "order", "pick_up", "call", "swap", "defend"]
    suit: Trump | None = None
    alone = False
    match bid:
        case Pass():
            kind = "pass"
        case Swap():
            kind = "swap"
        case Defend(alone):
            kind = "defend"
        case OrderUp(alone):
            kind, suit = "pick_up" if seat == board.dealer else "order", board.upcard.suit
        case Call(suit, alone):
            kind = "call"
        case _:
            assert_never(bid)
    view: BidView = {
        "action": str(bid),
        "kind": kind,
        "suit": suit,
        "alone": alone,
        "round": 2 if second_round else 1,
    }
    return {**view, "cards": list(map(str, bid.cards))} if isinstance(bid, Swap) else view


def cue(board: Board, trick_showing: bool) -> Cue:
    """What has just happened in a hand, for a screen to animate and announce."""
    if not board.moves:
        return {"kind": "misdealt" if board.shown else "dealt", "seat": board.dealer}
    seat, action, _ = board.moves[-1]
    over = board.phase is Phase.OVER
    match action:
        case Play() if board.trick or trick_showing:
            return {"kind": "played", "seat": seat}
        case Play():
            return {"kind": "scored" if over else "swept", "seat": board.tricks[-1].winner}
        case Discard() | HiddenDiscard():
            return {"kind": "discarded", "seat": seat}
        case Swap() | HiddenSwap():
            return {"kind": "swapped", "seat": seat}
        case Give() | HiddenGive():
            return {"kind": "gave", "seat": seat}
        case Defend():
            return {"kind": "defended", "seat": seat}
        case Pass() | OrderUp() | Call():
            return {"kind": "thrown_in" if over else "bid", "seat": seat}
        case _:
            assert_never(action)


def _upcard_state(board: Board) -> Literal["up", "picked_up", "turned_down", "left"]:
    if board.turned_down:
        return "turned_down"
    if board.contract is None:
        return "up"
    return "picked_up" if board.picked_up else "left"


def _latest_bids(board: Board) -> list[BidView | None]:
    """Each seat's latest bid, to show until the first lead."""
    latest: list[BidView | None] = [None] * 4
    if board.trick or board.tricks:
        return latest
    second_round = False
    for seat, bid, _ in board.moves:
        if isinstance(bid, Bid | Defend):
            latest[seat] = bid_view(board, seat, bid, second_round)
            second_round |= board.ends_a_round(seat, bid)
    if PHASES[board.phase] == "bidding" and board.turn is not None:
        latest[board.turn] = None
    return latest


def trick_view(board: Board, trick: Trick, full: bool) -> TrickView:
    return {
        "plays": [_play_view(seat, card, board.trump) for seat, card in trick],
        "led": trick.led,
        "winner": trick.winner if full else None,
    }


@cache
def _play_view(seat: Seat, card: Card, trump: Trump | None) -> PlayView:
    return {"seat": seat, "card": str(card), "counts_as": counts_as(card, trump)}
