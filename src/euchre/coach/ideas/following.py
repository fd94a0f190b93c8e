"""Ideas about whether to take a trick, and with what."""

from euchre.coach.ideas.facts import Follow
from euchre.coach.ideas.idea import Idea
from euchre.coach.ideas.plain import describe, placed, prize


def _saving(it: Follow) -> str:
    """What a player who ducks holds on to."""
    assert it.lowest_winner is not None
    if it.suit is not it.led and not it.is_trump:
        return "keep your trump"
    return f"save your {it.name_of(it.lowest_winner)}"


def _trusting(it: Follow) -> str:
    return f"Your partner's {it.name_of(it.to_beat)} is winning, so {_saving(it)}."


def _trumping(it: Follow) -> str:
    if it.is_safe(it.card):
        return f"You have no {it.led.word}, and your {it.name} makes sure of {prize(it)}."
    return f"You have no {it.led.word}, so beat the {it.name_of(it.to_beat)} with your {it.name}."


def _is_highest_with_an_opponent_to_come(it: Follow) -> bool:
    return bool(it.opponents_to_play) and it.card == it.highest_winner


def _playing_high(it: Follow) -> str:
    return f"An opponent has yet to play, so play {placed(it)}."


def _is_the_cheapest_safe_winner(it: Follow) -> bool:
    return it.card == min(filter(it.is_safe, it.winners), key=it.strength, default=None)


def _has_a_choice_of_trumps(it: Follow) -> bool:
    return it.trumps_in and len(it.winners) > 1


def _guards_against_an_overtrump(it: Follow) -> bool:
    if not (_has_a_choice_of_trumps(it) and it.card == it.highest_winner and it.lowest_winner):
        return False
    return it.threats_to(it.card) < it.threats_to(it.lowest_winner)


def _covering(it: Follow) -> str:
    theirs = it.name_of(it.to_beat)
    return f"An opponent has yet to play, so cover your partner's {theirs} with the {it.name}."


IDEAS = (
    Idea(
        "trusting_your_partner",
        "Trusting your partner",
        "Your partner is winning this trick, so leave it to them and save your good card.",
        "A trick counts the same whichever of you takes it, and two good cards on one trick are "
        "a waste. Overtake only if their card is likely to be beaten, or you need the lead.",
        about=Follow,
        when=lambda it: it.partner_is_winning and it.ducks,
        sentence=_trusting,
    ),
    Idea(
        "second_hand_low",
        "Second hand low",
        "You play second and your partner plays last, so keep your good card and let them try.",
        "Your partner will have seen every other card before they choose. A middling card from "
        "you may only be beaten by the third player. Go up when you can win for sure, or cheaply.",
        about=Follow,
        when=lambda it: it.played == 1 and it.partner_is_to_play and it.ducks,
        sentence=lambda it: f"Your partner may yet win this trick, so {_saving(it)}.",
        hope=Follow.partner_may_win_it,
    ),
    Idea(
        "trumping_in",
        "Trumping in",
        "You cannot follow suit and the other side is winning, so trump it.",
        "A small trump wins only when a side suit is led, and that chance may not come again. "
        "Take it, before a trump lead draws the card for nothing.",
        about=Follow,
        when=lambda it: it.trumps_in and not it.partner_is_winning,
        sentence=_trumping,
    ),
    Idea(
        "trumping_high",
        "Trumping high",
        "An opponent plays after you and may beat a small trump, so use your highest.",
        "If the next player is out of the suit too, a small trump only gives them a cheap trick. "
        "Go high when the suit has been led before, or when this trick settles the hand.",
        about=Follow,
        when=_guards_against_an_overtrump,
        sentence=_playing_high,
    ),
    Idea(
        "third_hand_high",
        "Third hand high",
        "You are your side’s last to play, so make the last opponent beat your best.",
        "After you, only an opponent is left. A small card lets them win cheaply. A high one "
        "takes the trick, or costs them a card that they wanted for later.",
        about=Follow,
        when=lambda it: it.played == 2 and _is_highest_with_an_opponent_to_come(it),
        sentence=_playing_high,
    ),
    Idea(
        "taking_the_trick",
        "Taking the trick",
        "The other side is winning and you can beat them, so do it now.",
        "A hand has only five tricks, and a card that is saved often finds no better one. "
        "Winning also gives you the lead.",
        about=Follow,
        when=lambda it: it.goes_ahead and not it.partner_is_winning,
        sentence=describe,
    ),
    Idea(
        "winning_cheaply",
        "Winning cheaply",
        "Use the lowest card that makes sure of the trick, and keep any higher one for another.",
        "A trick that is won with the nine counts the same as one that is won with a bower. "
        "When you play last, or nobody after you could beat it, the smaller card is enough.",
        about=Follow,
        when=_is_the_cheapest_safe_winner,
        sentence=lambda it: f"The {it.name} is your lowest card that makes sure of {prize(it)}.",
    ),
    Idea(
        "trumping_low",
        "Trumping low",
        "Use your smallest trump that beats the cards so far, and keep the higher for later.",
        "A high trump takes a trick whenever it is played, and a low one only by trumping. "
        "Using the low one now gives you a chance of two tricks.",
        about=Follow,
        when=lambda it: _has_a_choice_of_trumps(it) and it.card == it.lowest_winner,
        sentence=lambda it: (
            f"The {it.name} is your lowest trump that beats the {it.name_of(it.to_beat)}."
        ),
    ),
    Idea(
        "covering_partner",
        "Covering your partner",
        "Your partner’s card can still be beaten, so play over it.",
        "Trust has limits. When your partner’s card is low and an opponent has yet to play, "
        "the trick is not theirs yet, and yours is the last card that can protect it.",
        about=Follow,
        when=lambda it: it.partner_is_winning and it.goes_ahead and not it.is_safe(it.to_beat),
        sentence=_covering,
    ),
)
