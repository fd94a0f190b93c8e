"""One record stands for a game, whichever form it was stored in."""

from random import Random

import pytest

from euchre.notation.egn import read_record, write_game
from euchre.notation.record import GameRecord
from euchre.play import PacedGame
from euchre.play.summary import summary
from euchre.rules import PRESETS, SEATS, Deal, Options, side_of
from tests.support.records import NAMES, random_game

RULES = [
    *(preset.options for preset in PRESETS),
    Options(go_under="any_three", partners_best=True, defend_alone=True),
    Options(hands=2, stick_the_dealer=False, lowest_rank=7, no_trump=True),
]


@pytest.mark.parametrize(("seed", "options"), list(enumerate(RULES)))
def test_a_record_resumes_as_the_game_and_sums_it_up_as_its_egn_does(seed, options):
    game = random_game(seed, options)
    record, read = GameRecord.of(game), read_record(write_game(game, NAMES))
    assert record.resume() == game
    assert [hand.board for hand in record.hands] == [hand.board for hand in game.hands]
    for seat in SEATS:
        summed, side = summary(record, seat), side_of(seat)
        assert summed == summary(read, seat)
        assert summed["score"] == [game.score[side], game.score[1 - side]]
        assert summed["won"] == (game.winner == side)


@pytest.mark.parametrize(("seed", "options"), list(enumerate(RULES)))
def test_a_resumed_game_is_at_the_step_that_its_table_had_reached(seed, options):
    rng = Random(seed)
    paced = PacedGame.start(Deal.shuffled(0, rng, options.deck), options)
    while len(paced.game.hands) < 3 and not paced.game.over:
        assert PacedGame.after_last_action(paced.game) == paced
        if paced.trick_showing:
            paced = paced.sweep()
        if paced.turn is None:
            paced = paced.deal(Deal.shuffled(paced.game.next_dealer, rng, options.deck))
        else:
            paced = paced.play(rng.choice(paced.game.legal_actions))
