"""Cards that play the same, such as a king and queen of one suit in one hand."""

from euchre.rules import Action, Discard, Give, Phase, Play, SeatView, Suit


def equal_actions(view: SeatView) -> list[list[Action]]:
    """The legal actions in groups whose members no lie of the unseen cards can tell apart."""
    groups: dict[Action, list[Action]] = {}
    for action, tried in tried_for(view).items():
        groups.setdefault(tried, []).append(action)
    return list(groups.values())


def tried_for(view: SeatView) -> dict[Action, Action]:
    """For each legal action, the one of its equals that is valued.

    That is the one that partners expect: the lowest, but the highest of a gift, and of sure winners
    that are led or played second.
    """
    contract, trick = view.board.contract, view.board.trick
    if contract is None or view.board.phase is Phase.DEFEND:
        return {bid: bid for bid in view.legal_actions}
    suit_of, strength = contract.ranking.suit_of, contract.ranking.strength
    rivals = (*view.unseen, trick.winning_card) if trick else view.unseen
    groups: dict[tuple[Suit, int], list[Play | Discard | Give]] = {}
    for action in view.legal_actions:
        assert isinstance(action, Play | Discard | Give)
        suit, rank = suit_of[action.card], strength[action.card]
        above = sum([suit_of[rival] is suit and strength[rival] > rank for rival in rivals])
        groups.setdefault((suit, above), []).append(action)
    tried: dict[Action, Action] = {}
    for (suit, above), group in groups.items():
        early = not trick or (len(trick.cards) == 1 and suit_of[trick.cards[0]] is suit)
        shown = isinstance(group[0], Play) and early and not above
        pick = max if shown or isinstance(group[0], Give) else min
        tried |= dict.fromkeys(group, pick(group, key=lambda action: strength[action.card]))
    return {action: tried[action] for action in view.legal_actions}
