"""Reads a sentence back as claims, and checks each. A word that no claim covers fails."""

import re
from collections import Counter

from euchre.coach.ideas import IDEAS
from tests.coach.card_claims import CARD_CLAIMS
from tests.coach.idea_claims import MAXIM_CLAIMS

JOINING_WORDS = {"so", "that", "and", "though"}
# Words that belong to one idea: a sentence has them when that idea is named, and only then.
PROMISES = {
    "making_a_void": "a chance to trump",
    "partners_void": "that they may trump",
    "second_hand_low": "may yet win",
    "keeping_a_guard": "to guard",
    "stopper": "as a stopper",
}


class Reader:
    def __init__(self):
        self.seen = Counter()

    def check(self, text, claims, truth):
        assert re.fullmatch(r"[A-Z].{10,280}\.", text)
        rest = text.lower()
        for pattern, claim in claims.items():
            if found := re.search(pattern, rest):
                assert claim(truth, *found.groups()), (text, pattern, vars(truth))
                rest = rest.replace(found[0], " ", 1)
                self.seen[pattern] += 1
        assert set(re.findall(r"\w+", rest)) <= JOINING_WORDS, f"no check for: {text}"

    def unseen(self, *tables):
        return [pattern for table in tables for pattern in table if not self.seen[pattern]]


def check_explanation(reader, idea, sentence, truth):
    reader.check(sentence, CARD_CLAIMS, truth)
    if idea:
        reader.check(IDEAS[idea].maxim, MAXIM_CLAIMS[idea], truth)
    assert [name for name, words in PROMISES.items() if words in sentence] == [idea] * (
        idea in PROMISES
    )
    reader.seen[idea] += 1
