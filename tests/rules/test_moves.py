from random import Random

import pytest

from euchre.rules import HIDDEN_DISCARD, SEATS, Discard, Game, Hand, Length, Move, Progress
from tests.support.random_hands import EVERY_OPTIONS, played, random_action, random_positions
from tests.support.records import random_game
from tests.support.set_hands import dealt, played_out


def test_a_hand_is_the_moves_that_were_made_and_each_seat_sees_only_its_own_secrets():
    rng, discards = Random(1), 0
    for options in EVERY_OPTIONS * 2:
        hand, made = Game.start(rng, options).hand, []
        while hand.turn is not None:
            made.append((hand.turn, random_action(hand, rng)))
            hand = hand.play(made[-1][1])
            assert [move[:2] for move in hand.moves] == list(hand.history) == made
            for viewer in (None, *SEATS):
                moves = hand.board.moves if viewer is None else hand.view(viewer).moves
                assert [move.action for move in moves] == [
                    HIDDEN_DISCARD if isinstance(action, Discard) and seat != viewer else action
                    for seat, action in made
                ]
        discards += hand.discard is not None
    assert discards > 20


def test_a_board_is_the_same_whatever_was_discarded():
    hand = dealt(dealer=2).play("order")
    after = [hand.play(action) for action in hand.legal_actions]
    assert len({one.board for one in after}) == len({one.view(0) for one in after}) == 1
    assert len({one.view(2) for one in after}) == 6
    assert after[0].board.moves[-1] == Move(2, HIDDEN_DISCARD, seen_by=(2,))


def test_a_board_replays_from_its_own_moves():
    for hand, _ in random_positions(2, 20):
        if hand.board.moves:
            assert (
                hand.board.before_each_move()[-1].after(hand.board.moves[-1].action) == hand.board
            )


@pytest.mark.parametrize("seed", range(6))
def test_a_game_knows_the_score_before_each_hand_and_is_over_only_at_its_end(seed):
    whole = random_game(seed, EVERY_OPTIONS[seed * 5])
    game, scores = None, []
    for hand in whole.hands:
        game = game.deal(hand.deal) if game else Game(Hand.start(hand.deal, whole.options))
        scores.append(game.score)
        for _, action in hand.history:
            assert not game.over
            game = game.play(action)
    assert game.over and game.scores_before == scores


@pytest.mark.parametrize(
    ("length", "lead", "over", "winner"),
    [
        (Length(7), 6, False, None),
        (Length(7), 7, True, 0),
        (Length(None, 1, counts_thrown_in=True), 1, True, 0),
        (Length(None, 1, counts_thrown_in=True), 0, True, None),
        (Length(None, 2, counts_thrown_in=True), 30, False, None),
    ],
)
def test_a_game_of_any_length_ends_in_a_win_or_a_draw(length, lead, over, winner):
    thrown_in = played(dealt(dealer=3, stick_the_dealer=False), ", ".join(["pass"] * 8))
    progress = Progress(length, (lead, 0), 0, dealer=3).after(thrown_in.board)
    assert (progress.over, progress.winner, progress.dealer) == (over, winner, 0)


def test_an_unfinished_hand_leaves_the_progress_as_it_was():
    hand, start = dealt(dealer=1), Progress(Length(10), (3, 4), 2, dealer=1)
    assert start.after(hand.board) == start != start.after(played_out(hand).board)
