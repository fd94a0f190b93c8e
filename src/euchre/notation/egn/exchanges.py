"""The cards that change hands before the first lead: going under, and partner's best."""

from typing import Any, NamedTuple

from euchre.notation.egn.cards import read_card, write_card
from euchre.notation.egn.fields import Fields, plain_text, whole_number
from euchre.notation.egn.terms import read_note, write_note
from euchre.notation.errors import RecordError
from euchre.rules import SEATS, SWAP_SIZE, Card, GoUnder, Hand, Seat, Trump, partner_of

_MOST = 4
_MOST_CARDS = 10
_LONGEST_NOTE = 200


class Exchanges(NamedTuple):
    """What a deal says was exchanged. A card that it does not name is left out, or None."""

    swapper: Seat | None
    top: tuple[Card, ...]
    """The buried cards that a swap takes."""
    under: tuple[Card, ...]
    """The cards that the swapper put under."""
    passed: dict[Seat, Card | None]
    """The card that each seat passed to its partner."""
    loners_discard: Card | None


def write_exchanges(hand: Hand) -> dict[str, Any]:
    """The keys that a hand's exchanges add to its bidding.

    EGN has no key for a card that goes to the kitty, so that is written in a note.
    """
    board, top = hand.board, hand.deal.buried[:SWAP_SIZE]
    exchanges: list[dict[str, Any]] = []
    noted: dict[str, tuple[Card, ...]] = {}
    if board.swapper is not None:
        exchanges.append({"receiver": board.swapper, "cards": list(map(write_card, top))})
        noted["under"] = hand.buried[:SWAP_SIZE]
    elif board.options.go_under is not GoUnder.OFF and board.moves:
        noted["top"] = top
    if board.giver is not None and hand.given and hand.loner_discard:
        seats = {"sender": board.giver, "receiver": partner_of(board.giver)}
        exchanges.append(seats | {"cards": [write_card(hand.given)]})
        noted["loner_discard"] = (hand.loner_discard,)
    note = write_note({name: ",".join(map(write_card, cards)) for name, cards in noted.items()})
    keys = {"cardExchanges": exchanges, "callAnnotations": note and {"0": note}}
    return {key: value for key, value in keys.items() if value}


def read_exchanges(bidding: Fields, upcard: Card, trump: Trump | None) -> Exchanges:
    def known(values: list[Any]) -> tuple[Card, ...]:
        return tuple(card for value in values if (card := read_card(value, trump)))

    note = {name: known(cards.split(",")) for name, cards in _note(bidding).items()}
    swapper, top, passed = None, note.get("top", ()), {}
    for value in bidding.items("cardExchanges", _MOST):
        exchange = Fields(value, "an exchange of cards")
        receiver, values = _seat(exchange, "receiver"), exchange.items("cards", _MOST_CARDS)
        if exchange.get("sender") is not None:
            if (sender := _seat(exchange, "sender")) != partner_of(receiver) or len(values) != 1:
                raise RecordError("a player can pass only one card, and only to their partner")
            passed[sender] = read_card(values[0], trump)
        elif known(values) != (upcard,):
            if len(values) != SWAP_SIZE or swapper is not None:
                raise RecordError("only one player can swap with the kitty, and for three cards")
            swapper, top = receiver, known(values)
    discard = next(iter(note.get("loner_discard", ())), None)
    return Exchanges(swapper, top * (len(top) == SWAP_SIZE), note.get("under", ()), passed, discard)


def _note(bidding: Fields) -> dict[str, str]:
    comments = bidding.child("callAnnotations").get("0", [])
    first = comments[0] if isinstance(comments, list) and comments else comments
    return read_note(plain_text(first, _LONGEST_NOTE))


def _seat(exchange: Fields, key: str) -> Seat:
    seat = whole_number(exchange.required(key), f"the {key} of an exchange")
    if seat not in SEATS:
        raise RecordError(f"the {key} of an exchange must be a seat from 0 to 3, not {seat}")
    return seat
