"""The inputs and candidate moves of the bidding network, which moves until the first lead.

Each constant is where a block of inputs starts, and its comment gives the block's dimensions.
"""

from euchre.bots.hard import bids
from euchre.bots.hard.inputs import SHARED_INPUTS, Question, points_needed, shared_inputs
from euchre.bots.hard.layout import (
    ACE_AND_KING,
    BIT_UNDER,
    BOWERS,
    CARD_UNDER,
    HIGHER,
    JACK,
    LOWER,
    NEXT,
    SLOT,
    SLOTS,
    TRUMP,
    by_suit,
    mask_of,
)
from euchre.rules import DEFENCES, DISCARD_OF, GIVE_OF, Action, Board, Phase, SeatView

DISCARDING, GIVING, DEFENDING = 8, 9, 10
"""The stages after the eight turns to bid."""
STAGES = DEFENDING + 1
ENDGAME = 5

HAND = SHARED_INPUTS  # first round, second round or later stage x slot
STAGE = HAND + 5 * SLOTS
UPCARD = STAGE + STAGES  # stage x slot of trump
LENGTH = UPCARD + STAGES * 8  # suit x cards held
TRUMPS_IF_NAMED = LENGTH + 4 * 7  # suit x cards held, with the bowers and joker it would have
SCORE = TRUMPS_IF_NAMED + 4 * 7  # needed by us x by them, up to ENDGAME
MAKER = SCORE + ENDGAME * ENDGAME  # seat x alone
PASSES = MAKER + 4 * 2
INPUTS = PASSES + 8

DISCARD_OUTPUT = bids.OUTPUTS  # suit
GIVE_OUTPUT = DISCARD_OUTPUT + 4  # suit
DEFEND_OUTPUT = GIVE_OUTPUT + 4  # alone

_LATER_STAGES = {Phase.DISCARD: DISCARDING, Phase.GIVE: GIVING, Phase.DEFEND: DEFENDING}


def question(view: SeatView) -> Question:
    """What to ask the bidding network about this view.

    Until trump is made, cards are placed as if it were the upcard's suit, in both rounds.
    """
    board = view.board
    bits, held, place = _laid_out(view)
    candidates = (
        _after_a_call(board, bits, place) if board.contract else bids.candidates(view, place)
    )
    inputs = _inputs(view, bits, held, place) if len(candidates) > 1 else []
    return Question(set(inputs), candidates)


def describe(view: SeatView) -> tuple[set[int], tuple[int, ...]]:
    """The inputs that are on for this view, and each suit's place in the network's order."""
    bits, held, place = _laid_out(view)
    return set(_inputs(view, bits, held, place)), place


def _laid_out(view: SeatView) -> tuple[list[int], tuple[int, ...], tuple[int, ...]]:
    """The bits of the cards held, those cards by suit, and each suit's place."""
    bit_of = BIT_UNDER[view.board.trump or view.board.upcard.suit]
    bits = sorted([bit_of[card] for card in view.cards])
    held = by_suit(mask_of(bits))
    # The last two suits are alike, so they are ordered by holding. The swap is its own inverse.
    return bits, held, (0, 1, 3, 2) if held[3] > held[2] else (0, 1, 2, 3)


def _after_a_call(board: Board, bits: list[int], place: tuple[int, ...]) -> dict[int, Action]:
    """The candidate defences, gifts (each suit's highest) or discards (each suit's lowest)."""
    assert board.contract is not None
    card_at, hand = CARD_UNDER[board.contract.trump], mask_of(bits)
    if board.phase is Phase.DEFEND:
        return dict(enumerate(DEFENCES, DEFEND_OUTPUT))
    if board.phase is Phase.GIVE:
        best = [bit for bit in bits if not hand & HIGHER[bit]]
        return {GIVE_OUTPUT + place[bit >> 4]: GIVE_OF[card_at[bit]] for bit in best}
    worst = [bit for bit in bits if not hand & LOWER[bit]]
    if board.contract.alone and board.contract.maker == board.turn:
        worst = _keeping_ace_and_king(worst, by_suit(hand))
    return {DISCARD_OUTPUT + place[bit >> 4]: DISCARD_OF[card_at[bit]] for bit in worst}


def _keeping_ace_and_king(discards: list[int], held: tuple[int, ...]) -> list[int]:
    """The discards that do not split an ace and king, if the loner can make a void instead.

    The shape is too rare for the network to learn.
    """
    if not any(cards.bit_count() == 1 for cards in held[NEXT:]):
        return discards
    return [bit for bit in discards if bit >> 4 == TRUMP or held[bit >> 4] != ACE_AND_KING]


def _inputs(
    view: SeatView, bits: list[int], held: tuple[int, ...], place: tuple[int, ...]
) -> list[int]:
    board, contract = view.board, view.board.contract
    stage = _LATER_STAGES.get(board.phase, board.turns_passed)
    hand = HAND + SLOTS * (stage - DISCARDING + 2 if contract else board.turned_down)
    us, them = points_needed(view)
    inputs = shared_inputs(view)
    inputs += [hand + SLOT[place[bit >> 4]][bit & 15] for bit in bits]
    inputs += (STAGE + stage, SCORE + ENDGAME * (min(us, ENDGAME) - 1) + min(them, ENDGAME) - 1)
    if not (contract and board.turned_down):
        inputs.append(UPCARD + 8 * stage + SLOT[TRUMP][BIT_UNDER[board.upcard.suit][board.upcard]])
    bowers = (held[TRUMP] & BOWERS).bit_count(), held[3] >> JACK & 1, held[2] >> JACK & 1
    borrowed = (0, *[more + (held[TRUMP] & 1) for more in bowers])
    for suit, cards in enumerate(held):
        length = 7 * place[suit] + cards.bit_count()
        inputs += (LENGTH + length, TRUMPS_IF_NAMED + length + borrowed[suit])
    if contract:
        maker = 2 * ((contract.maker - view.seat) % 4) + contract.alone
        inputs += (MAKER + maker, PASSES + board.turns_passed)
    return inputs
