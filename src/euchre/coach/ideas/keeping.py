"""Ideas about which card to part with, as a discard or on a trick that one does not take."""

from euchre.coach.ideas.facts import CardFacts
from euchre.coach.ideas.idea import Idea
from euchre.coach.ideas.plain import giving_up, placed, verb
from euchre.coach.words import one_of
from euchre.rules import Card


def _winner_kept(it: CardFacts) -> Card | None:
    """A kept card that is the top of its suit. A side card is the one in danger of being thrown."""
    tops = filter(it.is_top, it.kept)
    return max(tops, key=lambda c: (not it.ranking.is_trump(c), it.strength(c)), default=None)


def _stopper_kept(it: CardFacts) -> Card | None:
    """The top card of a suit, or a trump with as many small ones as there are trumps above it."""
    trumps = sorted(filter(it.ranking.is_trump, it.kept), key=it.strength)
    is_guarded = bool(trumps) and it.higher_unseen(trumps[-1]) < len(trumps)
    return _winner_kept(it) or (trumps[-1] if is_guarded else None)


def _guard_kept(it: CardFacts) -> tuple[Card, Card] | None:
    """A small card and the second best of its suit, if they are all that is kept of that suit."""
    for card in sorted(it.kept):
        others = [
            one for one in it.ranking.of_suit(it.kept, it.ranking.suit_of[card]) if one != card
        ]
        if len(others) == 1 and it.beats(card, others[0]) and it.higher_unseen(card) == 1:
            return others[0], card
    return None


def _throws_a_loser(it: CardFacts) -> bool:
    return it.is_thrown_away and not it.is_top(it.card)


def _keeps_a_stopper(it: CardFacts) -> bool:
    at_risk = not (it.making or it.our_tricks or it.partner_is_winning)
    return at_risk and it.is_thrown_away and _stopper_kept(it) is not None


def _stopper_may_win(it: CardFacts) -> bool:
    stopper = _stopper_kept(it)
    return stopper is not None and it.may_win_later_with(stopper)


def _makes_a_void(it: CardFacts) -> bool:
    is_spare = not (it.is_trump or it.is_top(it.card) or it.goes_ahead)
    return is_spare and not it.kept_of_suit and it.keeps_trump and len(it.kept) > 1


def _keeping_a_stopper(it: CardFacts) -> str:
    stopper = _stopper_kept(it)
    assert stopper is not None
    keep = f"keep the {it.name_of(stopper)} as a stopper"
    return f"Your side has no trick yet, so {verb(it)} the {it.name}, and {keep}."


def _making_a_void(it: CardFacts) -> str:
    return f"{giving_up(it, placed(it))}, for a chance to trump {it.suit.word} later."


def _keeping_a_winner(it: CardFacts) -> str:
    winner = _winner_kept(it)
    assert winner is not None
    kind = one_of(it.ranking.suit_of[winner], it.trump)
    return _keeping(it, f"the {it.name_of(winner)}, the highest {kind} left")


def _keeping_a_guard(it: CardFacts) -> str:
    pair = _guard_kept(it)
    assert pair is not None
    guard, guarded = map(it.name_of, pair)
    return _keeping(it, f"the {guard} to guard the {guarded}")


def _keeping(it: CardFacts, what: str) -> str:
    return f"{verb(it).capitalize()} the {it.name}, and keep {what}."


IDEAS = (
    Idea(
        "stopper",
        "A stopper",
        "Your side has no trick yet, so hold on to the card that could stop a march.",
        "One trick holds the makers to a single point, and against a loner it saves far more. "
        "A stopper is the top card of a suit, or a high trump with enough small ones to throw "
        "under theirs. Part with anything else first.",
        about=CardFacts,
        when=_keeps_a_stopper,
        sentence=_keeping_a_stopper,
        hope=_stopper_may_win,
    ),
    Idea(
        "saving_trump",
        "Saving your trump",
        "Part with a side card, and keep your trump for a better trick.",
        "Even the smallest trump beats every side card. Do not spend one on a trick that is "
        "lost, or that you can do without, when it could take a later one.",
        about=CardFacts,
        when=lambda it: it.is_thrown_away and not it.is_trump and it.keeps_trump,
        sentence=lambda it: f"{giving_up(it, placed(it))}, and keep your trump.",
        hope=CardFacts.kept_trump_may_win,
    ),
    Idea(
        "making_a_void",
        "Making a void",
        "Get rid of your only card in a side suit, so that you can trump that suit.",
        "You must follow suit while you can, so one small card stops you from trumping. With "
        "trumps in hand, the fewer suits you hold the better. Keep a lone ace, though.",
        about=CardFacts,
        when=_makes_a_void,
        sentence=_making_a_void,
        hope=CardFacts.may_trump_its_suit_later,
    ),
    Idea(
        "keeping_winners",
        "Keeping your winners",
        "Throw away a card that can be beaten, and keep the one that is highest in its suit.",
        "Keep count of the high cards as they go. Once the ace has been played, the king is the "
        "top of its suit, and may take the last trick.",
        about=CardFacts,
        when=lambda it: _throws_a_loser(it) and _winner_kept(it) is not None,
        sentence=_keeping_a_winner,
    ),
    Idea(
        "keeping_a_guard",
        "Keeping a guard",
        "Keep a small card beside the second best of a suit, to throw under the best.",
        "A lone king falls under the ace, and a lone left bower under the right. With one small "
        "card beside it, it lives to win the next round of the suit.",
        about=CardFacts,
        when=lambda it: _throws_a_loser(it) and _guard_kept(it) is not None,
        sentence=_keeping_a_guard,
    ),
    Idea(
        "losing_cheaply",
        "Losing cheaply",
        "You are giving up a card, so make it the lowest of its suit.",
        "When you cannot win, or need not, any card will do. The higher one that you keep may "
        "be the best of its suit by the end of the hand.",
        about=CardFacts,
        when=lambda it: _throws_a_loser(it) and it.is_lowest_of_suit,
        sentence=lambda it: f"{giving_up(it, placed(it))}.",
    ),
)
