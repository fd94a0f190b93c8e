"""The six hands of the lesson. They are one game to 10, which the learner wins with a loner.

The learner is seat 0. Pebble sits on their left, Clover opposite and Maple on their right.
"""

from dataclasses import dataclass
from typing import TypeAlias

from euchre.rules import Deal


@dataclass(frozen=True, slots=True)
class Say:
    """Words that stay up until the learner asks to go on."""

    words: str


@dataclass(frozen=True, slots=True)
class Ask:
    """The learner's turn."""

    words: str
    accept: tuple[str, ...] = ()
    """The moves to follow, of which the first legal one is highlighted. If empty, any will do."""
    otherwise: str = ""
    """The answer to any other legal move."""
    then: str = ""
    """The words shown while the others play on."""


@dataclass(frozen=True, slots=True)
class Others:
    """The next moves of the other three players."""

    actions: str
    """With commas between."""


Step: TypeAlias = Say | Ask | Others


@dataclass(frozen=True, slots=True)
class Part:
    """One hand of the lesson."""

    title: str
    deal: Deal
    steps: tuple[Step, ...]


_LAST_CARD = Ask("Play your last card.")

PICKING_UP = Part(
    "Picking it up",
    Deal.of(0, ("AH KH AC KS 9D", "KC TH AS TD 9S", "9C 9H QD TS JS", "QC TC KD AD QS"), "QH"),
    (
        Say("Clover, opposite, is your partner. The first side to 10 points wins."),
        Say("You turned up Q♥. It offers hearts as trump, which beats other suits."),
        Others("pass, pass, pass"),
        Ask(
            "You dealt, so you may pick up Q♥. That gives you three trumps.",
            accept=("order",),
            otherwise="Three good trumps are worth playing, with Clover’s help. Pick it up.",
        ),
        Ask(
            "Now you hold six cards, so one must go. Discard your weakest, 9♦.",
            accept=("discard 9D",),
            otherwise="Keep your trumps and your high cards. Discard 9♦.",
            then="Pebble, on the dealer’s left, plays first.",
        ),
        Others("KC, 9C, TC"),
        Ask(
            "Everyone plays a card, and the best one wins the trick. Win this one with A♣.",
            accept=("AC",),
            then="That makes one trick. You chose trump, so your side needs three.",
        ),
        Ask(
            "You won, so you play first. Lead a high trump, A♥.",
            accept=("AH",),
            otherwise="Start with your best trump, A♥.",
            then="That makes two tricks.",
        ),
        Others("TH, 9H, QC"),
        Ask(
            "Lead another trump, K♥.",
            accept=("KH",),
            otherwise="Take your third trick first, with K♥.",
            then="That makes three tricks: all that you need.",
        ),
        Others("9S, TS, KD"),
        Ask(
            "Now lead the card that you picked up, Q♥.",
            accept=("QH",),
            otherwise="The ace of spades could beat K♠. Take a sure trick with Q♥.",
        ),
        Others("TD, QD, AD"),
        _LAST_CARD,
        Others("AS, JS, QS"),
        Say("Four tricks of five, and your first point. Nine more to go!"),
    ),
)

FOLLOWING_SUIT = Part(
    "Following suit",
    Deal.of(1, ("KH 9H TS KD 9D", "QH 9C AD QD JD", "TH TC KS JS AS", "AH AC TD QS KC"), "9S"),
    (
        Say("The deal passes to the left after each hand, so Pebble deals this one."),
        Others("order, discard JD"),
        Say("Clover made spades trump, the suit that beats all others. You need 3 tricks of 5."),
        Others("TH, AH"),
        Ask(
            "Hearts were led, so you must follow with a heart. You can’t beat A♥, so give up 9♥.",
            accept=("9H",),
            otherwise="That follows suit, but K♥ would lose to the ace. Save it, and play 9♥.",
            then="The highest card of the suit led wins: Maple’s A♥.",
        ),
        Others("QH, AC"),
        Ask(
            "You have no clubs, so you may play anything. Even a small trump beats A♣: play 10♠.",
            accept=("TS",),
            otherwise="That’s allowed, but only a trump can take this trick. Try 10♠.",
            then="Trumped! The trick is yours.",
        ),
        Others("9C, TC"),
        Ask(
            "Whoever wins a trick leads the next. Try K♦.",
            accept=("KD",),
            otherwise="You may lead any card. This time, see what becomes of K♦.",
            then="Clover has no diamonds, and can trump.",
        ),
        Others("AD, KS, TD, JS, QS"),
        Ask("Trump was led and you have none left. Throw away either card."),
        Others("9S, AS, KC"),
        _LAST_CARD,
        Others("QD"),
        Say("Your side chose trump and took 4 tricks. Three or four tricks score 1 point."),
    ),
)

THE_BOWERS = Part(
    "The bowers",
    Deal.of(2, ("JH JD 9D AC TS", "TD TH QS KC AS", "QD TC KS JS 9S", "AD AH QH 9C KH"), "9H"),
    (
        Others("order, discard 9S"),
        Say(
            "Maple made hearts trump. The jack of trump, your J♥, is the right bower: the top card."
        ),
        Say("The other red jack, your J♦, is the left bower: second best, and now a heart."),
        Others("AD"),
        Ask(
            "Diamonds were led. J♦ is a heart now, so your only diamond is 9♦.",
            accept=("9D",),
            then="The left bower never follows the suit printed on it.",
        ),
        Others("TD, QD, AH"),
        Ask(
            "Maple leads the ace of trump, and both bowers beat it. Win with the left bower, J♦.",
            accept=("JD",),
            otherwise="That wins too! But try J♦, to see a diamond beat the ace of hearts.",
            then="Trump runs right bower, left bower, ace, king, queen, ten, nine.",
        ),
        Others("TH, 9H"),
        Ask(
            "Now lead the right bower, J♥. Nothing can beat it.",
            accept=("JH",),
            otherwise="That card could be beaten. J♥ is a sure trick.",
            then="That makes two tricks for your side.",
        ),
        Others("QS, JS, QH"),
        Ask(
            "One more trick stops Maple from taking three. Lead A♣.",
            accept=("AC",),
            otherwise="A ten rarely wins. A♣ is the highest club.",
            then="Everyone has to follow suit, so your ace wins.",
        ),
        Others("KC, TC, 9C"),
        _LAST_CARD,
        Others("AS, KS, KH"),
        Say("They chose trump but took only 2 tricks. They are euchred, and you score 2 points."),
    ),
)

ORDERING_UP = Part(
    "Ordering up",
    Deal.of(3, ("JC AC KC 9H 9D", "TC TH TS QD KH", "QC AH AS TD JD", "QH 9S AD KS JH"), "9C"),
    (
        Ask(
            "The upcard, 9♣, offers clubs as trump. You have three good ones, so order it up.",
            accept=("order",),
            otherwise="This hand is too good to pass, but it needs Clover’s help. Order it up.",
        ),
        Say("Clubs are trump. The dealer, Maple, always gets the upcard, and discards one card."),
        Others("discard JH"),
        Ask(
            "When you chose trump, lead it, to pull theirs out. Start with J♣.",
            accept=("JC",),
            otherwise="Start at the top: J♣ can’t lose, and anyone with a trump must play one.",
            then="Three more trumps come out.",
        ),
        Others("TC, QC, 9C"),
        Ask(
            "Give your partner a chance to help. Lead 9♥.",
            accept=("9H",),
            otherwise="That could work too. This time, see what Clover does with 9♥.",
            then="Clover’s tricks count for you both.",
        ),
        Others("TH, AH, QH, AS, 9S"),
        Ask(
            "Your partner’s A♠ is winning, so keep your trumps. Throw away 9♦.",
            accept=("9D",),
            otherwise="No need to trump your own partner’s ace. Throw away 9♦.",
            then="That makes three tricks. Can you take all five?",
        ),
        Others("TS, TD, AD"),
        Ask("Maple’s A♦ is winning. Take it with either trump."),
        Others("QD"),
        _LAST_CARD,
        Others("KH, JD, KS"),
        Say("All five tricks! That’s a march, and it scores 2 points."),
    ),
)

BEING_STUCK = Part(
    "Being stuck",
    Deal.of(0, ("JH AD QD AC 9C", "AS TC KC JD KH", "9S JC 9H TH QH", "QS QC KS TD AH"), "TS"),
    (
        Others("pass, pass, pass"),
        Ask(
            "You dealt, so you could pick up 10♠. But it would be your only trump. Pass.",
            accept=("pass",),
            otherwise="One small trump won’t take three tricks. Pass, and turn it down.",
            then="Spades are turned down. Now anyone may name another suit.",
        ),
        Others("pass, pass, pass"),
        Ask(
            "All passed again, so you are stuck and must choose. Diamonds give you three trumps.",
            accept=("call D",),
            otherwise="Diamonds are best: A♦, Q♦ and the left bower, J♥. Keep your partner in.",
            then="Diamonds are trump.",
        ),
        Others("AS, 9S, QS"),
        Ask(
            "You have no spades, and you play last. Your smallest trump, Q♦, is enough.",
            accept=("QD",),
            otherwise="Win it as cheaply as you can, with Q♦.",
            then="That makes one trick.",
        ),
        Ask(
            "An ace wins most often the first time its suit is led. Lead A♣.",
            accept=("AC",),
            otherwise="Take your ace while the others still hold clubs: A♣.",
            then="That makes two tricks.",
        ),
        Others("TC, JC, QC"),
        Ask(
            "The right bower hasn’t been seen. Keep both trumps, and lead 9♣.",
            accept=("9C",),
            otherwise="The right bower could catch that one. Lead 9♣, and let them come to you.",
        ),
        Others("KC, 9H, KS, JD, TH, TD"),
        Ask(
            "There’s the right bower. Follow with your lower trump, A♦.",
            accept=("AD",),
            otherwise="J♥ is the left bower, and higher than the ace. Save it, and play A♦.",
            then="Two tricks each. It all comes down to the last.",
        ),
        Others("KH, QH, AH"),
        Ask("Hearts were led, but J♥ is a trump. Take the trick!", accept=("JH",)),
        Say("Three tricks, and 1 point. A stuck dealer can often scrape home."),
    ),
)

_SPADE_TRUMPS = ("JS", "JC", "AS", "KS")

GOING_ALONE = Part(
    "Going alone",
    Deal.of(1, ("JS JC AS KS AH", "9D QS QC KD 9H", "KH QH TH JD TD", "AD TS KC AC QD"), "9S"),
    (
        Others("pass, pass"),
        Ask(
            "The four best trumps and an ace! Go alone: all five tricks would score 4 points.",
            accept=("order alone",),
            otherwise="You won’t see many hands this good, and 4 points win the game. Go alone!",
            then="Clover sits this hand out.",
        ),
        Others("discard 9H, AD"),
        Ask(
            "You have no diamonds. Trump it with K♠.",
            accept=_SPADE_TRUMPS[::-1],
            otherwise="That would give the trick away, and you want all five. Play a trump.",
        ),
        Others("9D"),
        Ask(
            "Lead a trump, so that they can’t trump your ace later.",
            accept=_SPADE_TRUMPS,
            otherwise="They could trump A♥ now. Pull their trumps first.",
        ),
        Others("9S, TS"),
        Ask(
            "One trump is still out. Lead another to catch it.",
            accept=_SPADE_TRUMPS,
            otherwise="Not yet: Q♠ could still trump your ace.",
        ),
        Others("QS, QD"),
        Ask("Their trumps are gone, so both your cards are winners."),
        Others("QC, KC"),
        _LAST_CARD,
        Others("KD, AC"),
        Say("All five, alone: 4 points. That takes you past 10, and the game is yours!"),
    ),
)

PARTS = (PICKING_UP, FOLLOWING_SUIT, THE_BOWERS, ORDERING_UP, BEING_STUCK, GOING_ALONE)
