"""Reads one entry of an EGN record's `deals`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from types import UnionType

from euchre.notation.egn.cards import read_call, read_card, read_known_card
from euchre.notation.egn.exchanges import Exchanges, read_exchanges
from euchre.notation.egn.fields import Fields, described, folded, list_of, plain_text, whole_number
from euchre.notation.egn.movers import is_note_of_movers, read_movers
from euchre.notation.egn.terms import BIDDING, TRICK_PLAY, is_note
from euchre.notation.errors import RecordError
from euchre.notation.movers import Mover
from euchre.notation.record import RecordedHand
from euchre.rules import (
    DISCARD_OF,
    GIVE_OF,
    HIDDEN_DISCARD,
    HIDDEN_GIVE,
    HIDDEN_SWAP,
    PASS,
    PLAY_OF,
    SEATS,
    TRICKS,
    Bid,
    Board,
    Call,
    Defend,
    GoUnder,
    Holdings,
    Options,
    ParseError,
    Phase,
    Play,
    SeenAction,
    Swap,
    Trump,
    partner_of,
    side_of,
)

# The schema's own limits.
_MAX_CALLS = 16
_MAX_LIST = 10
_MAX_COMMENTS = 50
_MAX_COMMENT = 1024


@contextmanager
def located(place: str) -> Iterator[None]:
    """Starts the message of any error with where it happened."""
    try:
        yield
    except RecordError as error:
        raise RecordError(f"{place}: {error}") from None


def read_deal(
    value: object, options: Options, names: Sequence[str], players: Sequence[Mover]
) -> RecordedHand:
    """One deal as a checked hand. EGN lists each kind of action apart, so they are put in order."""
    if isinstance(value, str):
        raise RecordError("it is in the packed binary form, which is not read")
    deal = Fields(value, "the deal")
    state = Fields(deal.required("initialState"), "the start of the deal")
    bidding, play = _phases(deal)
    bids = _bids(bidding, alone=bidding.flag("isAlone") or play.flag("isAlone"))
    hand = _unplayed(state, bids, options, names)
    bids = _without_skipped_seats(bids, hand.start)
    # The calls are checked first, since they say what the rest of the deal means.
    hand = _then(hand, bids)
    trump = hand.board.trump
    with located("the cards exchanged"):
        exchanges = read_exchanges(bidding, hand.upcard, trump)
        hand = _with_swap(hand, exchanges)
    board, tricks = hand.board, _tricks(play)
    if board.contract is None:
        _plays(tricks, board)  # Says that nobody has chosen trump, if there are any.
    hand = _then(hand, _discards(bidding, board, bool(tricks or exchanges.passed)))
    hand = _then(hand, _before_the_lead(bidding, hand.board, exchanges, bool(tricks)))
    hand = _then(hand, _plays(tricks, hand.board))
    comments = _comments(
        bidding.child("callAnnotations"), hand.actions, Bid, hand.start.seats_skipped
    )
    comments |= _comments(play.child("playAnnotations"), hand.actions, Play)
    dealt = _stated(state, trump, names)
    movers = _movers(bidding.child("callAnnotations"), hand, players) if players else ()
    hand = replace(hand, dealt=dealt, named_buried=exchanges.top, comments=comments, movers=movers)
    return _played_on(hand.checked())


def _movers(annotations: Fields, hand: RecordedHand, players: Sequence[Mover]) -> tuple[Mover, ...]:
    """Who made each move: those whom the deal's note lists, or else each seat's own player."""
    for text in _texts(annotations, 0):
        if noted := read_movers(text, len(hand.actions)):
            return noted
    return tuple(players[move.seat] for move in hand.board.moves)


def _then(hand: RecordedHand, actions: Sequence[SeenAction]) -> RecordedHand:
    """The hand with more actions, whose cards are all in its deck."""
    hand = replace(hand, actions=(*hand.actions, *actions))
    hand.check_deck()
    return hand


def _played_on(hand: RecordedHand) -> RecordedHand:
    """Reads a farmer's hand that was played without the rule that deals it again.

    Some tables let it play on. Any other misdeal that was played is an error.
    """
    if not (hand.actions and hand.misdealt):
        return hand
    if not hand.options.farmers_hand:
        seat, _ = hand.misdealt[0]
        raise RecordError(f"the cards dealt to {hand.names[seat]} are a misdeal, but play went on")
    return _played_on(replace(hand, options=replace(hand.options, farmers_hand=False)).checked())


def _phases(deal: Fields) -> tuple[Fields, Fields]:
    """A deal's bidding and its play. One that is left out is empty."""
    found: dict[str, Fields] = {}
    for value in deal.items("phases", 2, required=True):
        phase = Fields(value, "the bidding or the play")
        written = phase.required("type")
        kind = next((k for k in (BIDDING, TRICK_PLAY) if folded(k) == folded(written)), None)
        if kind is None or kind in found:
            part = "a second" if kind else described(written)
            raise RecordError(f"a deal has one bidding and one play: {part} does not fit")
        phase.required("calls" if kind == BIDDING else "tricks")
        found[kind] = phase
    absent = Fields({}, "nothing")
    return found.get(BIDDING, absent), found.get(TRICK_PLAY, absent)


def _bids(bidding: Fields, alone: bool) -> list[Bid]:
    bids = []
    for number, call in enumerate(bidding.items("calls", _MAX_CALLS), 1):
        with located(f"call {number}"):
            bids.append(read_call(call, alone))
    return bids


def _unplayed(
    state: Fields, bids: list[Bid], options: Options, names: Sequence[str]
) -> RecordedHand:
    """The hand with only its dealer and its upcard."""
    dealer = whole_number(state.required("dealer"), "the dealer")
    if dealer not in SEATS:
        raise RecordError(f"the dealer must be a seat from 0 to 3, not {dealer}")
    named = next((bid.suit for bid in bids if isinstance(bid, Call)), None)
    upcard = state.required("upCard")
    with located("the upcard"):
        return RecordedHand(options, dealer, read_known_card(upcard, named), names=names)


def _without_skipped_seats(bids: list[Bid], start: Board) -> list[Bid]:
    """Drops the passes that EGN gives to seats that were not asked to bid."""
    for number, bid in enumerate(bids[: start.seats_skipped], 1):
        if bid != PASS:
            raise RecordError(f"call {number}: the joker is turned up, so only the dealer bids")
    return bids[start.seats_skipped :]


def _with_swap(hand: RecordedHand, exchanges: Exchanges) -> RecordedHand:
    """Puts any swap among the hand's calls, just before its player's first."""
    if exchanges.swapper is None:
        return hand
    options, bids = hand.options, hand.actions
    # Some tables let a farmer's hand swap, and not deal again.
    if options.farmers_hand and options.go_under is GoUnder.OFF:
        options = replace(options, farmers_hand=False, go_under=GoUnder.ANY_THREE)
    turn = (exchanges.swapper - hand.dealer - 1) % len(SEATS) - hand.start.seats_skipped
    if not 0 <= turn <= len(bids):
        raise RecordError("a player swaps cards whose turn to bid never came")
    try:
        swap = Swap(exchanges.under) if exchanges.under else HIDDEN_SWAP
    except ParseError:
        raise RecordError("a swap puts three different cards under") from None
    return replace(hand, options=options, actions=(*bids[:turn], swap, *bids[turn:]))


def _before_the_lead(
    bidding: Fields, board: Board, exchanges: Exchanges, played_on: bool
) -> list[SeenAction]:
    """The actions of partner's best and the defenders' answers, as far as the record goes."""
    defender = bidding.number("aloneDefender", -1)
    actions: list[SeenAction] = []
    if board.phase is Phase.GIVE and (played_on or exchanges.passed or defender >= 0):
        assert board.turn is not None
        if exchanges.passed and board.turn not in exchanges.passed:
            raise RecordError("a card is passed by somebody other than the loner's partner")
        # Some records show the loner's discard as a card passed back.
        gift, back = (exchanges.passed.get(seat) for seat in (board.turn, partner_of(board.turn)))
        discard = exchanges.loners_discard or back
        actions += [GIVE_OF[gift] if gift else HIDDEN_GIVE]
        actions += [DISCARD_OF[discard] if discard else HIDDEN_DISCARD]
        board = board.after(actions[0]).after(actions[1])
    elif exchanges.passed:
        raise RecordError("a card is passed, but not to a loner who plays with partner's best")
    if defender >= 0 and board.contract and board.contract.alone:
        if not board.options.defend_alone:
            raise RecordError("somebody defends alone, but the record's rules do not allow that")
        if defender not in SEATS or side_of(defender) == side_of(board.contract.maker):
            raise RecordError(f"the lone defender must be one of the defenders, not {defender}")
    while board.phase is Phase.DEFEND and (played_on or defender >= 0):
        actions.append(Defend(alone=board.turn == defender))
        board = board.after(actions[-1])
    return actions


def _tricks(play: Fields) -> list[list[object]]:
    tricks = [list_of(trick, "a trick", _MAX_LIST) for trick in play.items("tricks", _MAX_LIST)]
    while tricks and not tricks[-1]:
        tricks.pop()
    return tricks


def _plays(tricks: list[list[object]], board: Board) -> list[Play]:
    size = len(board.players)
    plays = []
    for number, cards in enumerate(tricks, 1):
        with located(f"trick {number}"):
            if board.contract is None:
                raise RecordError("cards are played, but nobody has chosen trump")
            if number > TRICKS:
                raise RecordError("a hand has only five tricks")
            if len(cards) > size or (len(cards) < size and number < len(tricks)):
                kind = "a trick" if size == len(SEATS) else "a trick against a loner"
                raise RecordError(f"{kind} has {size} cards, not {len(cards)}")
            plays += [PLAY_OF[read_known_card(card, board.trump)] for card in cards]
    return plays


def _discards(bidding: Fields, board: Board, played_on: bool) -> list[SeenAction]:
    """The dealer's discard, if one is due. It is hidden if play went on without naming it."""
    with located("the discard"):
        card = read_card(bidding.get("discard"), board.trump)
        if board.phase is Phase.DISCARD:
            return [DISCARD_OF[card]] if card else [HIDDEN_DISCARD] if played_on else []
        # A dealer who sits out sometimes picks up all the same, which changes nothing.
        if card and (board.turned_down or board.contract is None):
            raise RecordError("the dealer discards only after picking up the upcard")
    return []


def _stated(state: Fields, trump: Trump | None, names: Sequence[str]) -> Holdings:
    """The cards that the record says each seat was dealt."""
    hands = []
    for seat, values in enumerate(state.items("playerCards", len(SEATS))):
        with located(f"the cards dealt to {names[seat]}"):
            cards = [read_card(value, trump) for value in list_of(values, "a hand", _MAX_LIST)]
        hands.append(tuple(filter(None, cards)))
    return tuple(hands)


def _comments(
    annotations: Fields, actions: Sequence[SeenAction], kind: type | UnionType, first: int = 0
) -> dict[int, tuple[str, ...]]:
    """Comments by step. EGN numbers only the actions of one `kind`, counting from `first`."""
    comments = {}
    steps = [step for step, action in enumerate(actions) if isinstance(action, kind)]
    for index, step in enumerate(steps, first):
        texts = _texts(annotations, index)
        if said := tuple(one for one in texts if not (is_note(one) or is_note_of_movers(one))):
            comments[step] = said
    return comments


def _texts(annotations: Fields, index: int) -> list[str]:
    """What is written beside one call or one card."""
    found = annotations.get(str(index), [])
    values = found[:_MAX_COMMENTS] if isinstance(found, list) else [found]
    return [text for value in values if (text := plain_text(value, _MAX_COMMENT))]
