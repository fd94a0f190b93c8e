"""Works out who held each card that a record reveals, from the deal through each exchange."""

from collections import Counter
from collections.abc import Sequence

from euchre.notation.errors import RecordError, broken, place_of
from euchre.rules import (
    HAND_SIZE,
    SEATS,
    SWAP_SIZE,
    Board,
    Card,
    Discard,
    Give,
    Hidden,
    HiddenGive,
    HiddenSwap,
    Holdings,
    OrderUp,
    Play,
    Seat,
    SeenAction,
    Swap,
    cards_in,
    partner_of,
)

_DEEDS = {Play: "played", Discard: "discarded", Give: "gave", Swap: "swapped"}


def dealt_cards(
    boards: Sequence[Board],
    actions: Sequence[SeenAction],
    stated: Sequence[Sequence[Card]],
    top: Sequence[Card],
    names: Sequence[str],
) -> Holdings:
    """The stated cards, and those that the play proves were dealt to each seat."""
    owners = _stated_owners(boards[0], stated, top, names)
    used: dict[Card, Board] = {}
    # The cards that each seat came by, with None for one that the record does not name.
    gained: list[list[Card | None]] = [[] for _ in SEATS]
    for board, action, after in zip(boards, actions, boards[1:], strict=False):
        seat = board.turn
        assert seat is not None
        for card in cards_in(action):
            if card in used:
                rule = f"no card is played twice, and it already went in {place_of(used[card])}"
            else:
                rule = _claim(card, board, owners, gained[seat], top, names)
            if rule:
                raise broken(board, names, f"{_DEEDS[type(action)]} {card.label}", rule)
            if not isinstance(action, Give):
                used[card] = board
        if gain := _gain(board, action, after, top):
            gained[gain[0]] += gain[1]
    return tuple(tuple(card for card in owners if owners[card] == seat) for seat in SEATS)


def held_cards(
    boards: Sequence[Board], actions: Sequence[SeenAction], dealt: Holdings, top: Sequence[Card]
) -> tuple[Holdings, ...]:
    """The cards that each seat is known to hold before each action, then after the last."""
    steps = list(zip(boards, actions, boards[1:], strict=False))
    # Backwards: a seat already held what it spends later, unless it may have come by it since.
    spent_later: list[list[list[Card]]] = [[[] for _ in SEATS]]
    for board, action, after in reversed(steps):
        held = list(spent_later[-1])
        if gain := _gain(board, action, after, top):
            seat, cards = gain
            held[seat] = [] if None in cards else [c for c in held[seat] if c not in cards]
        assert board.turn is not None
        held[board.turn] = [*cards_in(action), *held[board.turn]]
        spent_later.append(held)
    spent_later.reverse()

    # Forwards: a seat still holds what it had, unless it has put away a card that is not named.
    known = [dealt]
    for (board, action, after), later in zip(steps, spent_later[1:], strict=True):
        held = [list(cards) for cards in known[-1]]
        assert board.turn is not None
        kept = [card for card in held[board.turn] if card not in cards_in(action)]
        hidden = isinstance(action, Hidden)
        held[board.turn] = [card for card in kept if not hidden or card in later[board.turn]]
        if gain := _gain(board, action, after, top):
            held[gain[0]] += filter(None, gain[1])
        known.append(tuple(tuple(dict.fromkeys([*held[s], *later[s]])) for s in SEATS))
    for board, holdings in zip(boards, known, strict=True):
        _check_room(board, holdings)
    return tuple(known)


def _gain(
    board: Board, action: SeenAction, after: Board, top: Sequence[Card]
) -> tuple[Seat, Sequence[Card | None]] | None:
    """The seat to which an action brings cards, and those cards."""
    assert board.turn is not None
    match action:
        case OrderUp() if after.picked_up:
            return board.dealer, [board.upcard]
        case Swap() | HiddenSwap():
            return board.turn, top or [None] * SWAP_SIZE
        case Give() | HiddenGive():
            return partner_of(board.turn), cards_in(action) or [None]
    return None


def _stated_owners(
    board: Board, stated: Sequence[Sequence[Card]], top: Sequence[Card], names: Sequence[str]
) -> dict[Card, Seat]:
    """The seat that each stated card was dealt to. No card may be dealt twice."""
    places = {board.upcard: "as the upcard"}
    for seat, cards in [*enumerate(stated), (None, top)]:
        place = "to the kitty" if seat is None else f"to {names[seat]}"
        if len(cards) > HAND_SIZE:
            raise RecordError(f"{len(cards)} cards are dealt {place}, and a hand has five")
        for card in cards:
            if card in places:
                raise RecordError(f"{card.label} is dealt twice: {places[card]} and {place}")
            places[card] = place
    return {card: seat for seat, cards in enumerate(stated) for card in cards}


def _claim(
    card: Card,
    board: Board,
    owners: dict[Card, Seat],
    gained: list[Card | None],
    top: Sequence[Card],
    names: Sequence[str],
) -> str:
    """Adds a card that the seat on turn spends to `owners`, or says why it cannot have held it."""
    seat = board.turn
    assert seat is not None
    if card in gained or owners.get(card) == seat:
        return ""
    unnamed_gift = None in gained and board.giver == partner_of(seat)
    if card == board.upcard:
        may = unnamed_gift and seat in board.may_have_had_the_upcard
        return "" if may else "it is the upcard, which only a dealer who picks it up can hold"
    if card in owners and not (unnamed_gift and owners[card] == board.giver):
        return f"it was dealt to {names[owners[card]]}"
    if card in top and not (unnamed_gift and board.swapper == board.giver):
        return "it was dealt to the kitty"
    if None in gained:
        return ""
    owners[card] = seat
    too_many = list(owners.values()).count(seat) > HAND_SIZE
    return "it is not among the five cards dealt to them" if too_many else ""


def _check_room(board: Board, holdings: Holdings) -> None:
    """Checks that no seat holds too many cards, and that no card is in two hands."""
    twice = Counter(card for cards in holdings for card in cards).most_common(1)
    overfull = any(len(holdings[seat]) > board.cards_held(seat) for seat in SEATS)
    if overfull or (twice and twice[0][1] > 1):
        raise RecordError("the cards that changed hands do not fit those dealt and played")
