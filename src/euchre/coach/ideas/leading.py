"""Ideas about which card to lead."""

from euchre.coach.ideas.facts import Lead
from euchre.coach.ideas.idea import Idea
from euchre.coach.ideas.plain import describe_lead, trump_count


def _leads_to_the_maker(it: Lead) -> bool:
    partner_chose = it.maker == it.partner and not it.board.upcard_is_forced
    partner_has_trump = partner_chose and it.may_hold(it.partner, it.suit)
    return it.is_trump and partner_has_trump and it.opponents_may_hold_trump


def _is_partners_void(it: Lead) -> bool:
    voids = it.board.voids(it.partner)
    has_a_void = it.partner_is_to_play and it.suit in voids and it.trump not in voids
    return has_a_void and any(map(it.ranking.is_trump, it.view.unseen))


def _is_a_fresh_suit(it: Lead) -> bool:
    led = {trick.led for trick in it.board.tricks}
    side_suits = {it.ranking.suit_of[card] for card in it.kept if not it.ranking.is_trump(card)}
    stale = [it.unseen_in(suit) for suit in side_suits & led]
    is_fresh = not it.is_trump and it.suit not in led
    is_safer = bool(stale) and it.unseen_in(it.suit) > max(stale)
    return is_fresh and is_safer and it.opponents_may_follow and it.opponents_may_hold_trump


IDEAS = (
    Idea(
        "leading_to_partner",
        "Trump to your partner",
        "Your partner named trump, so lead it to them.",
        "The maker usually holds the best trumps, and wants the defenders’ small ones gone. A "
        "trump lead does that for them, and shows them where a missing one was.",
        about=Lead,
        when=_leads_to_the_maker,
        sentence=lambda it: f"Your partner chose trump, so lead the {it.name} to them.",
    ),
    Idea(
        "drawing_trump",
        "Drawing trump",
        "Lead trump to draw any that the defenders hold, before they can use them on side suits.",
        "Each trump lead can take two of theirs for one of yours. Once they have none, your aces "
        "are safe. Stop when theirs are gone, or when you need your last to get the lead back.",
        about=Lead,
        when=lambda it: it.is_trump and it.making and it.opponents_may_hold_trump,
        sentence=lambda it: f"{trump_count(it)}, so draw trump with the {it.name}.",
    ),
    Idea(
        "sure_trump",
        "A sure trump",
        "Lead a trump that the other side cannot beat, and your side keeps the lead.",
        "Count the trumps as they fall. When yours is the highest that an opponent could face, "
        "leading it wins for certain, and makes them choose what to throw away.",
        about=Lead,
        when=lambda it: it.is_trump and it.is_safe(it.card),
        sentence=describe_lead,
    ),
    Idea(
        "cashing_a_winner",
        "Cashing a winner",
        "Lead the highest card left in a suit while your opponents may still have to follow.",
        "Side suits are short, and a top card that waits may be trumped or never led. It is at "
        "its best on the first round of its suit. A king is as good once the ace has gone.",
        about=Lead,
        when=lambda it: not it.is_trump and it.is_top(it.card) and it.opponents_may_follow,
        sentence=describe_lead,
    ),
    Idea(
        "partners_void",
        "Your partner’s void",
        "Lead a suit that your partner has run out of, so that they may trump it.",
        "Watch for a suit that your partner does not follow. Leading it lets their small trump "
        "take a trick by itself, or lets them throw away a loser.",
        about=Lead,
        when=_is_partners_void,
        sentence=lambda it: f"Your partner has no {it.suit.word}, so lead one that they may trump.",
        hope=Lead.partner_may_trump_it,
    ),
    Idea(
        "defending_with_trump",
        "No trump lead on defence",
        "Do not lead trump for the makers: keep yours, and lead a side suit.",
        "The makers want trumps drawn, so a trump lead does their work and may cost your partner "
        "one too. A defender’s trump earns its trick by trumping a side suit.",
        about=Lead,
        when=lambda it: not (it.making or it.is_trump) and it.keeps_trump,
        sentence=lambda it: f"You are defending, so lead the {it.name}, and keep your trump.",
    ),
    Idea(
        "keeping_control",
        "Keeping control",
        "Lead a side suit, and keep your trump to win the lead back.",
        "A maker who is short of trumps cannot afford to lead them all. Lose a side trick early, "
        "while you can still trump whatever comes back. Your partner may even win it.",
        about=Lead,
        when=lambda it: it.making and not it.is_trump and it.keeps_trump,
        sentence=lambda it: f"Lead the {it.name}, and keep your trump for later.",
        hope=Lead.kept_trump_may_win,
    ),
    Idea(
        "fresh_suit",
        "A fresh suit",
        "Lead a side suit that has not been led: it is trumped less often than one that has.",
        "A side suit has few cards, so by its second round somebody is usually out of it. "
        "A new suit gives your partner’s ace a chance.",
        about=Lead,
        when=_is_a_fresh_suit,
        sentence=lambda it: f"Nobody has led {it.suit.word} yet, so lead the {it.name}.",
    ),
)
