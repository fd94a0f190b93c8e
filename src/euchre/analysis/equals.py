"""Cards that play the same, such as a king and queen of one suit in one hand."""

from euchre.rules import Action, Card, Discard, Give, Phase, Play, SeatView


def equal_actions(view: SeatView) -> list[list[Action]]:
    """The legal actions in groups whose members no lie of the unseen cards can tell apart."""
    contract, trick = view.board.contract, view.board.trick
    if contract is None or view.board.phase is Phase.DEFEND:
        return [[bid] for bid in view.legal_actions]
    suit_of, strength = contract.ranking.suit_of, contract.ranking.strength
    rivals = (*view.unseen, trick.winning_card) if trick else view.unseen

    def suit_and_place(card: Card) -> tuple[str, int]:
        of_suit = [rival for rival in rivals if suit_of[rival] is suit_of[card]]
        return suit_of[card], sum([strength[rival] > strength[card] for rival in of_suit])

    groups: dict[tuple[str, int], list[Action]] = {}
    for action in view.legal_actions:
        assert isinstance(action, Play | Discard | Give)
        groups.setdefault(suit_and_place(action.card), []).append(action)
    return list(groups.values())


def stand_ins(view: SeatView, favourite: Action) -> dict[Action, Action]:
    """For each legal action, the one of its equals that is tried: `favourite`, if it is one."""
    return {
        action: favourite if favourite in group else group[0]
        for group in equal_actions(view)
        for action in group
    }
