"""How a hand may end, and how the unseen cards may lie, in words."""

from collections.abc import Mapping

from euchre.analysis.inference import Inference, LikelyHand
from euchre.coach.words import NUMBERS, card_name, one_of
from euchre.rules import Action, Board, Call, OrderUp, Pass, SeatView, side_of
from euchre.rules.scoring import MARCH_POINTS

_USUAL_EUCHRE = 2
_WHO = {1: "The player on your left", 2: "Your partner", 3: "The player on your right"}


def outlook(board: Board, action: Action, outcomes: Mapping[str, float]) -> str:
    """An action's outcomes in words, such as "euchred 45%, one point 50%, a march 5%"."""
    making = None
    if board.contract and board.turn is not None:
        making = side_of(board.contract.maker) == side_of(board.turn)
    elif isinstance(action, OrderUp | Call):
        making = True
    in_order = sorted((int(net), share) for net, share in outcomes.items())
    return ", ".join(f"{_ending(net, making)} {share:.0%}" for net, share in in_order)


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
