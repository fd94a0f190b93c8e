"""A hand in words: how it may end, how the unseen cards may lie, and how it ended."""

from collections.abc import Mapping, Sequence

from euchre.analysis.inference import Inference, LikelyHand
from euchre.coach.figures import shares_of
from euchre.coach.words import NUMBERS, card_name, one_of
from euchre.rules import Action, Board, Call, OrderUp, Outcome, Pass, SeatView, Side, side_of
from euchre.rules.scoring import MARCH_POINTS

_USUAL_EUCHRE = 2
_STEP = 5
_WHO = {1: "The player on your left", 2: "Your partner", 3: "The player on your right"}


def outlook(board: Board, action: Action, outcomes: Mapping[str, float]) -> str:
    """An action's outcomes in words, such as "euchred 45%, one point 50%, a march 5%"."""
    making = None
    if board.contract and board.turn is not None:
        making = side_of(board.contract.maker) == side_of(board.turn)
    elif isinstance(action, OrderUp | Call):
        making = True
    nets = sorted(map(int, outcomes))
    # Single percents are not known.
    steps = shares_of(100 // _STEP, [outcomes[str(net)] * 100 / _STEP for net in nets])
    shown = {_ending(net, making): n * _STEP for net, n in zip(nets, steps, strict=True) if n}
    if len(shown) == 1 < len(nets):
        return f"{next(iter(shown))} almost always"
    return ", ".join(f"{ending} {share}%" for ending, share in shown.items())


def _ending(net: int, making: bool | None) -> str:
    """A net score in words. `making` is None until somebody has named trump."""
    size = abs(net)
    if making is None:
        return f"{'win' if net > 0 else 'lose'} {NUMBERS[size]}" if net else "no score"
    if (net > 0) != making:
        euchre = "euchred" if making else "a euchre"
        return euchre if size == _USUAL_EUCHRE else f"{euchre} for {NUMBERS[size]}"
    made = {1: "one point", MARCH_POINTS: "a march"}.get(size, "a lone march")
    return made if making else f"{made} to them"


def reading(view: SeatView, inference: Inference | None) -> list[str]:
    """What each other seat that has bid is likely to hold, in deliberately rough figures."""
    if inference is None:
        return []
    suit = inference.suit
    kind = one_of(suit, suit) if view.board.trump else suit.word.removesuffix("s")

    def sentence(hand: LikelyHand) -> str:
        [*_, bid] = (bid for seat, bid in view.board.bids if seat == hand.seat)
        did = "passed" if isinstance(bid, Pass) else "went alone" if bid.alone else "named trump"
        if view.board.upcard_is_forced and did == "named trump":
            did = "had to take the joker"
        count = round(hand.trumps)
        held = f"about {count} {kind}{'s' * (count > 1)}" if count else f"less than one {kind}"
        top = f"the {card_name(inference.top, suit)} {_how_often(hand.holds_top)}"
        return f"{_WHO[(hand.seat - view.seat) % 4]} {did}: expect {held}, and {top}."

    return list(map(sentence, inference.hands))


def _how_often(chance: float) -> str:
    tenths = round(chance * 10)
    if tenths in (0, 10):
        return "almost always" if tenths else "hardly ever"
    return f"about {tenths} time{'s' * (tenths > 1)} in 10"


def result_sentence(board: Board, names: Sequence[str]) -> str:
    """How a hand ended, in the past tense, whose verbs suit any name: "You" or "Ben"."""
    contract, result = board.contract, board.result
    if result is None:
        return "The record stops before this hand ends."
    if board.shown:
        first, *others = (names[seat] for seat, _ in board.shown)
        holders = " and ".join([first, *map(_mid_sentence, others)])
        return f"{holders} had too poor a hand, so it was a misdeal."
    if contract is None:
        return "Everyone passed, and the hand was thrown in."
    makers = side_of(contract.maker)
    call = (
        f"{names[contract.maker]} called {contract.trump.word}{' alone' if contract.alone else ''}"
    )
    points = max(result.points)
    prize = f"{points} point{'' if points == 1 else 's'}"
    if result.outcome is Outcome.EUCHRED and contract.lone_defender is not None:
        defender = f"{_mid_sentence(names[contract.lone_defender])}, defending alone"
        return f"{call} and got euchred by {defender}: {prize} to {pair(names, 1 - makers)}."
    if result.outcome is Outcome.EUCHRED:
        return f"{call} and got euchred: {prize} to {pair(names, 1 - makers)}."
    feat = "made it" if result.outcome is Outcome.MADE else "swept all five tricks"
    return f"{call} and {feat}: {prize} to {pair(names, makers)}."


def pair(names: Sequence[str], side: Side) -> str:
    """A side by its players' names, such as "Ana and Ben", for the middle of a sentence."""
    return f"{_mid_sentence(names[side])} and {_mid_sentence(names[side + 2])}"


def _mid_sentence(name: str) -> str:
    """A solo game calls its player "You", which is no name."""
    return "you" if name == "You" else name
