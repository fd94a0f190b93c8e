"""The guide's bidding chart says what the coach does. `scripts.bidding_chart` makes it again."""

import json

import pytest

from euchre.coach.board.answers import answer_question
from euchre.coach.board.links import read_link
from scripts.bidding_chart import OUTPUT, TRUMP_OF, is_worth_calling, ladder

CELLS = [
    (call, place, cell)
    for call, seats in json.loads(OUTPUT.read_bytes()).items()
    for place, cells in enumerate(seats, 1)
    for cell in cells
]


def test_every_hand_opens_on_the_board_as_it_is_drawn():
    assert len({(call, place) for call, place, _ in CELLS}) == 4 + 3 + 3
    for call, place, cell in CELLS:
        if cell["link"]:
            question = read_link(cell["link"]).question
            assert question in ladder(call, place, cell["trumps"], cell["aces"])
            assert list(question.hand) == cell["cards"]


@pytest.mark.parametrize(("call", "place", "cell"), CELLS[::7])
def test_a_hand_is_a_call_on_the_board_and_the_next_weaker_one_is_not(call, place, cell):
    hands = ladder(call, place, cell["trumps"], cell["aces"])
    rung = hands.index(read_link(cell["link"]).question) if cell["link"] else len(hands)
    if cell["link"]:
        asked = {"type": "ask", "position": hands[rung].to_position(), "full": True}
        assert answer_question(asked)["action"].startswith(("order", f"call {TRUMP_OF[call]}"))
    assert rung == 0 or not is_worth_calling(hands[rung - 1], TRUMP_OF[call])
