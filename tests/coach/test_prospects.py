import json
from unittest.mock import patch

from euchre.analysis.deals import PossibleDeals
from euchre.coach.ideas.prospects import MOST_TRIES, may_trump_later
from euchre.notation.bot_protocol import read_request
from euchre.rules import Card, Discard, Suit


def test_a_sentence_soon_gives_up_on_a_position_that_no_deal_fits():
    # Seat 0 cannot have put three alike under, for the dealer has two nines and two tens.
    position = {
        "seat": 3,
        "dealer": 3,
        "hand": ["9H", "TH", "9C", "TC", "AS", "JH"],
        "upcard": "JH",
        "history": [[0, "swap"], [0, "order"]],
        "rules": {"go_under": "three_alike"},
    }
    view = read_request(json.dumps(position).encode())
    real = PossibleDeals.try_one
    with patch.object(PossibleDeals, "try_one", autospec=True, side_effect=real) as tries:
        assert not may_trump_later(view, Discard(Card("AS")), Suit.SPADES)
    assert tries.call_count == MOST_TRIES
