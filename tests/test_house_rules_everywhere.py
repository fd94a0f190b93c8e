"""Seeded games under random house rules, through every door that a game can go through."""

import json
from collections import Counter
from itertools import count, islice
from random import Random

import jsonschema
import pytest

from euchre import Game, Options, Outcome, Phase
from euchre.analysis.deals import PossibleDeals
from euchre.arena import Entrant, Match, run_match
from euchre.bots import Level, bot_for
from euchre.coach import answer
from euchre.notation.bot_protocol import read_request, request_of, write_request
from euchre.notation.egn import read_record, write_game
from euchre.rules import Give, Hidden, Swap, cards_in, is_misdeal, legal_actions
from euchre.rules.moves import loner_discard_in
from euchre.table import replay
from tests.support.hidden_cards import another_world
from tests.support.random_hands import house_rule_positions, random_options
from tests.support.records import NAMES, outside_samples, random_game
from tests.support.solo import Solo
from tests.support.tables import TV, Evening


@pytest.fixture(scope="module")
def forced_jokers():
    """Games of one hand in which the dealer must take the joker, which chance seldom brings."""
    rng, fixed = Random(8), {"joker": True, "dealer_takes_joker": True, "hands": 1}
    played = (random_game(seed, random_options(rng, **fixed)) for seed in count())
    found = list(islice((game for game in played if game.hand.board.upcard_is_forced), 16))
    boards = [game.hand.board for game in found]
    assert any(board.swapper is not None for board in boards)
    assert any(board.giver is not None for board in boards)
    assert any(board.options.natural_trump for board in boards)
    return found


@pytest.fixture(scope="module")
def games(forced_jokers):
    rng = Random(1)
    played = [random_game(seed, random_options(rng)) for seed in range(50)]
    hands = [hand for game in played for hand in game.hands]
    assert {hand.result.outcome for hand in hands} == set(Outcome)
    assert {len(hand.board.players) for hand in hands} == {2, 3, 4}
    assert sum(hand.board.swapper is not None and bool(hand.given) for hand in hands) > 5
    return forced_jokers + played


@pytest.fixture(scope="module")
def positions(forced_jokers):
    found = list(house_rule_positions(2, 150))
    for game in forced_jokers:
        hand = game.hand.start(game.hand.deal, game.options)
        for _, action in game.hand.history:
            found.append((hand, (0, 0)))
            hand = hand.play(action)
    assert {hand.board.phase for hand, _ in found} == set(Phase) - {Phase.OVER}
    return found


def test_there_is_always_a_legal_move_and_the_deck_is_whole(positions):
    for hand, _ in positions:
        board = hand.board
        assert hand.legal_actions and len(set(hand.legal_actions)) == len(hand.legal_actions)
        cards = [*sum(hand.holdings, ()), *hand.buried, *(card for _, card in board.plays)]
        cards += filter(
            None, [hand.discard, hand.loner_discard, not board.picked_up and board.upcard]
        )
        assert sorted(cards) == sorted(board.options.deck)
        assert [len(held) for held in hand.holdings] == [board.cards_held(s) for s in range(4)]


def test_a_game_ends_exactly_when_its_rules_say(games):
    for game in games:
        options = game.options
        if options.hands:
            assert sum(bool(hand.board.contract) for hand in game.hands) == options.hands
        else:
            margin = 2 * options.win_by_two
            won = [
                max(s) >= options.target and abs(s[0] - s[1]) >= margin
                for s in [*game.scores_before, game.score]
            ]
            assert won.index(True) == len(game.hands)
        first, second = game.score
        assert game.winner == (None if first == second else int(second > first))


@pytest.mark.parametrize("level", Level)
def test_every_bot_makes_a_legal_move_without_the_safety_net(level, positions):
    bot, rng = bot_for(level), Random(1)
    for hand, score in positions:
        assert bot(hand.view(hand.turn, score), rng) in hand.legal_actions


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("rules", "move"),
    [
        ({"go_under": "any_three"}, "swap"),
        ({"no_trump": True}, "call N"),
        ({"partners_best": True}, "give"),
        ({"defend_alone": True, "partners_best": True, "lone_march_points": 5}, "defend"),
    ],
)
def test_every_bot_uses_the_moves_that_a_rule_adds(level, rules, move):
    bot, rng = bot_for(level), Random(1)
    for _ in range(2000):
        game = Game.start(rng, Options(**rules))
        while game.hand.board.phase not in (Phase.PLAY, Phase.OVER):
            action = bot(game.view(game.turn), rng)
            if str(action).startswith(move):
                return
            game = game.play(action)
    pytest.fail(f"{level} never chose to {move}")


def test_a_bots_request_gives_its_view_back(positions):
    for hand, score in positions:
        view = hand.view(hand.turn, score, hands_left=hand.board.options.hands // 2)
        assert read_request(write_request(view).encode()) == view
        assert ("hands_left" in request_of(view)) == bool(hand.board.options.hands)


def test_a_score_past_the_target_is_a_position_wherever_play_can_go_on():
    request = request_of(Game.start(Random(1)).view(Game.start(Random(1)).turn))

    def read(score, **rules):
        return read_request(json.dumps(request | {"score": score, "rules": rules}).encode())

    assert read([13, 12], win_by_two=True).points_needed in [(1, 3), (3, 1)]
    assert read([40, 2], hands=32).hands_left == 32
    with pytest.raises(ValueError, match="the game is over"):
        read([14, 12], win_by_two=True)


def test_a_record_replays_to_the_same_game(games):
    for game in games:
        record = read_record(write_game(game, NAMES))
        assert (record.scores[-1], record.winner) == (game.score, game.winner)
        assert record.progress[-1].over and not record.progress[-2].over
        for recorded, hand in zip(record.hands, game.hands, strict=True):
            assert recorded.board == hand.board
            assert recorded.actions == tuple(action for _, action in hand.history)
            assert recorded.dealt == hand.deal.hands and not recorded.comments
            assert [set(cards) for cards in recorded.held[-1]] == list(map(set, hand.holdings))


def test_a_record_of_a_forced_joker_shows_any_reader_that_the_dealer_made_trump(forced_jokers):
    egn = json.loads(write_game(forced_jokers[0], NAMES))
    bidding = egn["deals"][-1]["phases"][0]
    assert bidding["calls"] == ["Pass", "Pass", "Pass", "Order"]
    assert "dealer_takes_joker=true" in egn["metadata"]["description"]
    for calls, fault in [
        (["Pass", "Order"], "call 2: the joker is turned up, so only the dealer bids"),
        (["Pass"] * 4, "call 4: .* the dealer must take it"),
    ]:
        bidding["calls"] = calls
        with pytest.raises(ValueError, match=fault):
            read_record(json.dumps(egn))


def test_our_records_are_valid_against_the_schema(games):
    schema = json.loads((outside_samples() / "schema.json").read_bytes())
    validator = jsonschema.Draft7Validator(schema)
    for game in games[:40]:
        validator.validate(json.loads(write_game(game, NAMES)))


@pytest.mark.parametrize("left_out", ["notes", "hands", "notes and hands", "everything"])
def test_a_record_with_less_in_it_scores_the_same_and_claims_no_false_card(games, left_out):
    for game in games[:40]:
        egn = json.loads(write_game(game, NAMES))
        for deal, hand in zip(egn["deals"], game.hands, strict=True):
            bidding = deal["phases"][0]
            if left_out != "hands":
                bidding.pop("callAnnotations", None)
            if left_out != "notes" and not hand.board.shown:
                del deal["initialState"]["playerCards"]
            if left_out == "everything":
                bidding.pop("discard", None)
                for exchange in bidding.get("cardExchanges", ()):
                    exchange["cards"] = ["Xx"] * len(exchange["cards"])
        record = read_record(json.dumps(egn))
        assert record.scores[-1] == game.score
        for recorded, hand in zip(record.hands, game.hands, strict=True):
            real = hand.start(hand.deal, hand.board.options)
            for held, (_, action), told in zip(
                recorded.held, hand.history, recorded.actions, strict=False
            ):
                assert all(
                    set(known) <= set(cards)
                    for known, cards in zip(held, real.holdings, strict=True)
                )
                assert told == action or isinstance(told, Hidden)
                real = real.play(action)


def test_a_sampled_deal_is_one_that_the_seat_could_be_in(positions):
    rng, kinds = Random(3), Counter()
    rare = [
        (hand, score) for hand, score in positions if hand.given or hand.board.swapper is not None
    ]
    for hand, score in positions[::15] + rare[::3]:
        view = hand.view(hand.turn, score)
        position = PossibleDeals(view).draw(rng).position
        assert sorted(position.holdings[view.seat]) == sorted(view.cards)
        secrets = iter(position.secrets)
        moves = [next(secrets) if isinstance(m.action, Hidden) else m for m in view.board.moves]
        assert [move for move in moves if view.seat in move.seen_by] == [
            m for m in view.moves if view.seat in m.seen_by
        ]
        kinds.update(type(move.action).__name__ for move in position.secrets)
        check_as_dealt(view, position, moves)
    assert min(kinds[kind] for kind in ("Swap", "Give", "Discard")) > 50


def check_as_dealt(view, position, moves):
    """Another seat's whole story must be legal from the cards that it would have been dealt."""
    board = view.board
    for seat in {0, 1, 2, 3} - {view.seat}:
        plays = tuple(card for player, card in board.plays if player == seat)
        cards = [c for c in position.held_before(seat, plays, 0) if c != board.upcard]
        assert len(set(cards)) == 5 and not is_misdeal(cards, board.options)
        holdings = [(), (), (), ()]
        holdings[seat] = tuple(cards)
        for before, (mover, action, _) in zip(board.before_each_move(), moves, strict=True):
            held = list(holdings[seat])
            if mover == seat:
                assert action in legal_actions(before, tuple(held))
                held = [card for card in held if card not in cards_in(action)]
                held += position.top if isinstance(action, Swap) else ()
            elif isinstance(action, Give) and mover == (seat + 2) % 4:
                held.append(action.card)
            if seat == board.dealer and before.after(action).picked_up > before.picked_up:
                held.append(board.upcard)
            holdings[seat] = tuple(held)
        assert sorted(holdings[seat]) == sorted(position.holdings[seat])


def test_the_giver_knows_where_its_gift_may_be(positions):
    rng, checked = Random(4), 0
    for hand, _ in positions[::3]:
        if (giver := hand.board.giver) is not None and hand.given in hand.view(giver).unseen:
            position = PossibleDeals(hand.view(giver)).draw(rng).position
            discards = [loner_discard_in(position.secrets)]
            assert hand.given in (*position.holdings[(giver + 2) % 4], *discards)
            checked += 1
    assert checked > 30


def test_the_coach_grades_every_kind_of_move_on_what_its_player_saw(games, monkeypatch):
    monkeypatch.setattr("euchre.analysis.decision.ROUND_WORK", 60)
    rng, graded = Random(5), Counter()
    for game in games[:45]:
        opened = answer({"type": "open", "text": write_game(game, NAMES)})
        assert None not in opened["chances"]
        assert opened["chances"][-1] == {0: 1, 1: 0, None: 0.5}[game.winner]
        for told, hand, score in zip(opened["hands"], game.hands, game.scores_before, strict=True):
            real = hand.start(hand.deal, hand.board.options)
            for step, frame in enumerate(told["frames"][:-1]):
                kind = (
                    frame["view"].get("asked"),
                    frame["label"].split()[0],
                    frame["view"]["trump"] == "N",
                )
                if frame["gradable"] and graded[kind] < 2:
                    graded[kind] += 1
                    grade = answer(
                        {"type": "grade", "record": told["record"], "step": step, "full": True}
                    )
                    assert {row["action"] for row in grade["ranking"]} == set(frame["legal"])
                    twin = another_world(real, real.turn, rng)
                    left = told["record"].get("hands_left")
                    position = request_of(twin.view(real.turn, score, left))
                    assert position["history"] == request_of(real.view(real.turn))["history"]
                    assert (
                        answer({"type": "hint", "position": position})["action"] in frame["legal"]
                    )
                real = real.play(frame["action"])
    assert {verb for _, verb, _ in graded} >= {"Swap", "Give", "Defend", "Discard", "Call", "Play"}


def test_a_solo_game_is_played_saved_undone_and_counted():
    rng, ends = Random(6), Counter()
    for seed in range(200):
        if seed >= 24 and len(ends) == 3:
            break
        options = random_options(rng, hands=2)
        solo = Solo(seed, opponents="easy", partner="hard", **options.to_dict())
        while solo.table["phase"] != "game-over":
            if solo.state["can_undo"] and rng.random() < 0.03:
                reply = solo.send("undo")
            elif solo.state["can_skip"]:
                assert solo.game.hand.board.phase is not Phase.GIVE
                reply = solo.send("skip")
            elif solo.offered:
                reply = solo.send("act", action=rng.choice(solo.offered))
            else:
                reply = solo.send("advance")
            assert reply["type"] == "state" and solo.game.options == options
        summary, winner = solo.state["summary"], solo.game.winner
        assert (summary["won"], summary.get("drawn", False)) == (winner == 0, winner is None)
        assert summary["facts"]["hands"] >= 2
        ends[winner] += 1
    assert set(ends) == {0, 1, None}


def test_a_room_offers_each_move_where_the_protocol_says_and_a_draw_is_nobodys_win():
    rng, offered, draws = Random(7), set(), 0
    for seed in range(16):
        evening = Evening(*NAMES, seed=seed)
        options = random_options(rng, hands=2, going_alone=True)
        evening.do(TV, "configure", options=options.to_dict())
        evening.do(TV, "start")
        while (table := evening.public)["phase"] != "game-over":
            assert table["hands_left"] in (1, 2)
            if key := evening.on_turn:
                you = evening.sees(key)["you"]
                for place in ("bids", "cards"):
                    actions = filter(None, (one["action"] for one in you[place]))
                    offered |= {(action.split()[0], place, table["phase"]) for action in actions}
                legal = evening.table.paced.game.legal_actions
                assert sorted(evening.offered(key)) == sorted(map(str, legal))
            evening.advance()
        assert replay(json.loads(json.dumps(evening.log))) == evening.table
        if table["ending"]["winner"] is None:
            draws += 1
            assert [(line["won"], line["played"]) for line in table["evening"]["tally"]] == [
                (0, 1)
            ] * 4
    assert draws and {
        one for one in offered if one[0] in ("swap", "defend", "give", "discard")
    } == {
        ("swap", "bids", "bidding"),
        ("defend", "bids", "bidding"),
        ("give", "cards", "discard"),
        ("discard", "cards", "discard"),
    }


def test_the_arena_skips_misdeals_and_counts_a_draw_as_half():
    sides = {"a": (Entrant("easy"),) * 2, "b": (Entrant("easy"),) * 2}
    poor = Options(lowest_rank=7, farmers_hand=True, ace_no_face=True)
    total = run_match(Match(**sides, size=60, seed=1, options=poor), jobs=1).total
    assert total.counts["a", "calls"] + total.counts["b", "calls"] == total.hands == 120

    sides = {"a": (Entrant("medium"),) * 2, "b": (Entrant("medium"),) * 2}
    match = Match(**sides, size=40, seed=1, whole_games=True, options=Options(hands=2))
    report = run_match(match, jobs=1).to_dict()
    assert report["draws"] > 0 and report["win_rate"]["mean"] == 0.5
    assert report["rules"]["hands"] == 2
