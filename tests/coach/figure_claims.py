"""What the coach says of its own figures, checked against those that a reader is shown."""

from decimal import ROUND_HALF_UP, Decimal
from math import fsum

SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUIT_WORDS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
DOING = r"(passing|\w+ing it up(?: alone)?|calling \w+(?: alone)?|\w+ing \w+[♣♦♥♠])"
WORTH = r"would have (scored nothing|(?:won|lost) (?:1 point|[2-5] points))"


def shown(figure, places=0):
    return Decimal(figure).quantize(Decimal(10) ** -places, ROUND_HALF_UP)


def points(row):
    return shown(row["points"], 2)


def percent(row):
    return shown(100 * (row["chances"] or 0))


def said(action, is_dealer):
    """An action as a verb and the rest, such as "call" and " hearts alone"."""
    verb, *rest = action.split()
    alone = " alone" * ("alone" in rest)
    if verb == "order":
        return "pick" if is_dealer else "order", f" it up{alone}"
    if verb == "call":
        return verb, f" {SUIT_WORDS[rest[0]]}{alone}"
    if verb == "pass":
        return verb, ""
    card = action[-2].replace("T", "10") + SYMBOLS[action[-1]]
    return "discard" if rest else "play", f" {card}"


class Figures:
    """A full hint or a grade."""

    def __init__(self, reply, is_dealer):
        self.reply, self.is_dealer = reply, is_dealer
        self.best, *self.rivals = self.rows = reply["ranking"]
        self.played = next(row for row in self.rows if row["action"] == reply["action"])
        actions = (reply.get("open_hand") or {}).get("actions", [])
        self.open = {entry["action"]: entry["points"] for entry in actions}

    def tempts(self, label, its, ours):
        [row] = [row for row in self.rivals if row["label"].lower() == label]
        stated = (int(its), int(ours)) == (percent(row), percent(self.best)) if its else True
        wins_less = percent(row) < percent(self.best) if its else percent(row) == percent(self.best)
        return points(row) > points(self.best) and not row["close"] and stated and wins_less

    def graded(self, grade, least, most):
        is_clear = not self.played["tied"] and self.played is not self.best
        return is_clear and self.reply["grade"] == grade and least <= self.played["cost"] <= most

    def worth(self, doing, words):
        [action] = [a for a in self.open if "ing".join(said(a, self.is_dealer)).lower() == doing]
        return action if self.open[action] == net(words) else None


def net(words):
    return 0 if "nothing" in words else int(words.split()[1]) * (1 if "won" in words else -1)


RANKING_CLAIMS = {
    r"the best choice": lambda f: (
        f.played is f.best and not any(row["close"] and row["error"] for row in f.rivals)
    ),
    r"tied for best": lambda f: f.played is f.best and f.best["tied"],
    r"as good as the best: the two are equals here": lambda f: (
        f.played["tied"]
        and (f.played["error"], points(f.played)) == (0, points(f.best))
        and f.open.get(f.played["action"]) == f.open.get(f.best["action"])
    ),
    r"tied with the best: the coach cannot tell them apart": lambda f: (
        f.played["tied"] and f.reply["grade"] in ("good", "good" if f.played["cost"] else "best")
    ),
    r"a good choice": lambda f: f.graded("good", 0, 0.1),
    r"an inaccuracy": lambda f: f.graded("inaccuracy", 0.1, 0.25),
    r"a mistake": lambda f: f.graded("mistake", 0.25, 0.5),
    r"a blunder": lambda f: f.graded("blunder", 0.5, 8),
    r"it costs ([\d.]+ ± [\d.]+) points": lambda f, figure: figure == f.played["figure"],
    r"at this score “([^”]+)” would do better in this hand, but win the game "
    r"(?:less often: (\d+)% against (\d+)%|no more often)": Figures.tempts,
}

HINDSIGHT_CLAIMS = {
    r"with all cards showing and perfect play": lambda f: len(f.open) == len(f.rows),
    rf"every choice {WORTH}": lambda f, words: set(f.open.values()) == {net(words)},
    rf"while {DOING} {WORTH}": lambda f, doing, words: (
        f.worth(doing, words) and net(words) == max(f.open.values()) > f.open[f.played["action"]]
    ),
    rf"{DOING} {WORTH}": lambda f, doing, words: f.worth(doing, words) == f.played["action"],
    r"nothing would have done better": lambda f: f.open[f.played["action"]] == max(f.open.values()),
}


class Ending:
    """A hand that is over or was left, and the players' names."""

    def __init__(self, hand, names):
        self.board, self.names = hand.board, [name.lower() for name in names]
        self.is_over, self.contract = hand.turn is None, hand.board.contract
        self.makers = self.contract.maker % 2 if self.contract else 0
        self.tricks = self.board.tricks_won[self.makers]

    def called(self, name, suit, alone):
        contract = self.contract
        truth = (
            self.names[contract.maker],
            SUIT_WORDS.get(contract.trump, "no trump"),
            contract.alone,
        )
        return (name, suit, bool(alone)) == truth

    def scored(self, words, first, second):
        side = self.names.index(first)
        return second == self.names[side + 2] and self.board.result.points[side] == int(words[0])


# After a name, only a past tense agrees with "You" and with "Ben".
RESULT_CLAIMS = {
    r"(\w+) called (no trump|\w+)( alone)?": Ending.called,
    r"by (\w+), defending alone": lambda e, name: e.names[e.contract.lone_defender] == name,
    r"(\w+(?: and \w+)*) had too poor a hand, so it was a misdeal": lambda e, names: (
        names.split(" and ") == [e.names[seat] for seat, _ in e.board.shown]
    ),
    r"got euchred": lambda e: e.tricks < 3,
    r"made it": lambda e: e.tricks in (3, 4),
    r"swept all five tricks": lambda e: e.tricks == 5,
    r"(1 point|[2-5] points) to (\w+) and (\w+)": Ending.scored,
    r"everyone passed, and the hand was thrown in": lambda e: e.is_over and not e.contract,
    r"the record stops before this hand ends": lambda e: not e.is_over,
}

EFFECT = r"(hardly mattered|(?:cost|gave) you \d+%)"


class Totals:
    """A summary, worked out again from the grades that it was made of."""

    def __init__(self, seat, chances, tallies):
        self.tallies, self.seat = tallies, seat
        self.own = [tally for tally in tallies if tally["seat"] == seat]
        self.ends = [c if c is None or seat % 2 == 0 else 1 - c for c in (chances[0], chances[-1])]

    def lost(self, *places):
        """In whole percents."""
        seats = [(self.seat + place) % 4 for place in places]
        return shown(100 * fsum(t["chances_loss"] for t in self.tallies if t["seat"] in seats))

    def luck(self):
        """What makes the parts add up, as they are shown."""
        start, end = (shown(100 * chances) for chances in self.ends)
        return end - start + self.lost(0) + self.lost(2) - self.lost(1, 3)

    def all_graded(self):
        return len({tally["seat"] for tally in self.tallies}) == 4


def is_effect(words, change):
    size = 0 if "hardly" in words else int(words.split()[-1][:-1])
    return (size if "gave" in words else -size) == change


SUMMARY_CLAIMS = {
    r"none of your decisions has been graded": lambda t: not t.own,
    r"your play cost (?:about ([\d.]+) points|next to nothing)": lambda t, lost: (
        abs(float(lost or 0) - sum(tally["loss"] for tally in t.own)) < 0.051
    ),
    r"your winning chances went from (\d+)% to (\d+)%": lambda t, *ends: (
        [shown(100 * chances) for chances in t.ends] == list(map(int, ends))
    ),
    rf"your own play {EFFECT}": lambda t, words: is_effect(words, -t.lost(0)),
    rf"your partner's {EFFECT}": lambda t, words: is_effect(words, -t.lost(2)),
    rf"the other side's {EFFECT}": lambda t, words: is_effect(words, t.lost(1, 3)),
    rf"the cards( and the ungraded players)? {EFFECT}": lambda t, others, words: (
        bool(others) != t.all_graded() and is_effect(words, t.luck())
    ),
}
