"""The sentence for a move that no idea explains, and the phrases that the ideas share.

A plain sentence states what the player holds and what lies on the table. It promises nothing.
"""

from euchre.coach.ideas.facts import BidFacts, CardFacts, Facts, Follow, Lead, Passing
from euchre.coach.words import card_name, counted, holding, of_suit
from euchre.rules import Call, Card, Defend, Give, OrderUp, Play, Suit, Swap, ranking_under


def describe(it: Facts) -> str:
    """The plain sentence for any legal move."""
    if isinstance(it, BidFacts):
        return describe_bid(it)
    if isinstance(it, CardFacts):
        return _describe_card(it)
    match it.action:
        case Swap(cards):
            trump = it.board.upcard.suit
            among = counted(len(of_suit(cards, trump, trump)), trump.word.removesuffix("s"))
            return f"Give up three low cards, with {among} among them, for three from the kitty."
        case Give(card):
            return _describe_gift(it, card)
        case Defend(alone):
            assert it.board.trump is not None
            advice = "defend alone" if alone else "keep your partner in"
            held = holding(it.view.cards, it.board.trump)
            return f"A euchre takes three tricks, and you hold {held}, so {advice}."
    return "You hold no card of a suit that you could make trump, so pass."


def describe_bid(it: BidFacts) -> str:
    if it.is_second_round and isinstance(it, Passing):
        return _describe_second_pass(it)
    if it.board.dealer_is_stuck:
        return bid_because(it, "You are stuck")
    if it.board.upcard_is_forced:
        return bid_because(it, "You must take the joker")
    held, advice = _held(it).capitalize(), bid_advice(it)
    if it.is_second_round or it.takes_upcard or it.action == OrderUp(alone=True):
        return f"{held}, so {advice}."
    upcard = card_name(it.board.upcard, it.board.upcard.suit)
    gift = f"{'your partner' if it.partner_deals else 'the other side'} would get the {upcard}"
    if isinstance(it, Passing):
        return f"{held}, so pass." if it.partner_deals else f"{held}, and {gift}, so pass."
    if it.partner_deals:
        return f"{held}, and {gift}, so {advice}."
    return f"{held}, so {advice}, though {gift}."


def bid_because(it: BidFacts, reason: str) -> str:
    return f"{reason}, and {_held(it)}, so {bid_advice(it)}."


def bid_advice(it: BidFacts) -> str:
    """Such as "order it up"."""
    if not isinstance(it.action, OrderUp | Call):
        return "turn it down" if it.takes_upcard else "pass"
    if it.action.alone:
        return "go alone"
    return "call it" if it.is_second_round else "pick it up" if it.takes_upcard else "order it up"


def _held(it: BidFacts) -> str:
    trump = it.action.suit if isinstance(it.action, Call) else it.board.upcard.suit
    start = "counting the upcard, you have" if it.takes_upcard else f"in {trump.word} you hold"
    return f"{start} {holding(it.cards, trump)}"


def _describe_second_pass(it: Passing) -> str:
    def length_and_strength(suit: Suit) -> tuple[int, int]:
        trumps = it.trumps_in(suit)
        return len(trumps), sum(ranking_under(suit).strength[card] for card in trumps)

    suit = max(it.suits_on_offer, key=length_and_strength)
    held = holding(it.cards, suit)
    return f"No suit you may name is longer than {suit.word}, where you hold {held}, so pass."


def _describe_gift(it: Facts, card: Card) -> str:
    assert it.board.contract is not None
    ranking = it.board.contract.ranking
    name = card_name(card, ranking.trump)
    if any(ranking.strength[held] > ranking.strength[card] for held in it.view.cards):
        return f"You sit this hand out, so give your partner the {name}."
    if ranking.is_trump(card):
        return f"The {name} is your best trump, so give it to your partner."
    return f"You hold nothing higher than the {name}, so give it to your partner."


def _describe_card(it: CardFacts) -> str:
    if not it.kept:
        return f"The {it.name} is your last card."
    if isinstance(it, Lead):
        return describe_lead(it)
    if isinstance(it, Follow):
        return _describe_follow(it)
    if all(it.strength(it.card) <= it.strength(held) for held in it.kept):
        return f"You hold nothing lower than the {it.name}, so let it go."
    return f"Without the {it.name} you still hold {holding(it.kept, it.trump)}."


def describe_lead(it: Lead) -> str:
    if it.is_safe(it.card):
        return f"The other side cannot beat your {it.name}, so lead it."
    if it.is_trump:
        return f"{trump_count(it)}, so lead the {it.name}."
    if not isinstance(it.trump, Suit):
        return f"Nothing can be trumped, so lead {placed(it)}."
    if it.is_top(it.card):
        return f"The other side can beat your {it.name} only by trumping it, so lead it."
    return f"Lead {placed(it)}." if it.keeps_trump else f"You have no trump, so lead {placed(it)}."


def trump_count(it: Lead) -> str:
    ours = counted(len(it.ranking.of_suit(it.view.cards, it.trump)), "trump")
    unseen = counted(len(it.ranking.of_suit(it.view.unseen, it.trump)), "other")
    return f"You hold {ours}, with {unseen} not accounted for"


def _describe_follow(it: Follow) -> str:
    to_beat = it.name_of(it.to_beat)
    if len(it.legal) == 1:
        return f"You must follow suit, and the {it.name} is your only {it.kind}."
    if not it.goes_ahead:
        return f"{giving_up(it, placed(it))}."
    if it.partner_is_winning and it.winners == it.legal:
        return f"Any card you can play beats your partner's {to_beat}, so use the {it.name}."
    if it.partner_is_winning and it.is_safe(it.to_beat):
        return f"The trick is your side's either way, and the {it.name} gives you the lead."
    if it.is_safe(it.card):
        return f"Your {it.name} makes sure of {prize(it)}."
    return f"Your {it.name} beats the {to_beat}, with an opponent still to play."


def giving_up(it: CardFacts, card: str) -> str:
    """The start of a sentence that parts with a card, which `card` puts into words."""
    if not isinstance(it, Follow):
        return f"{verb(it).capitalize()} {card}"
    if it.partner_is_winning:
        return f"Your partner's {it.name_of(it.to_beat)} is winning, so play {card}"
    if it.winners:
        return f"Let this trick go: play {card}"
    return f"No card you can play beats the {it.name_of(it.to_beat)}, so play {card}"


def verb(it: CardFacts) -> str:
    return "lead" if isinstance(it, Lead) else "play" if isinstance(it.action, Play) else "discard"


def placed(it: CardFacts) -> str:
    """The card by its place among this seat's cards of its suit, such as "your lowest club"."""
    if not it.kept_of_suit:
        return f"your only {it.kind}"
    if it.is_lowest_of_suit:
        return f"your lowest {it.kind}"
    if any(it.beats(other, it.card) for other in it.kept_of_suit):
        return f"the {it.name}"
    return f"your highest {it.kind}"


def prize(it: Follow) -> str:
    """What winning this trick would bring."""
    if it.our_tricks == 2:
        return "your side's third trick" if it.making else "the euchre"
    if it.our_tricks == 0 and not it.making:
        return "a trick, which stops a march"
    return "this trick for your side"
