"""A level's costliest habits under each rule: `python -m benchmarks.mistakes medium`.

The level plays hands at all four seats. The coach puts a cost on every move, as it does in a
review, and those that it is sure of are added up by their kind.
"""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random, SystemRandom
from typing import Annotated, Any

import typer

from euchre.analysis.evaluation import QUICK, evaluate
from euchre.bots import Bot, Level, bot_for
from euchre.bots.hard.inputs import DEPARTURES
from euchre.rules import (
    SEATS,
    TRUMPLESS,
    Action,
    Call,
    Deal,
    Discard,
    Give,
    Hand,
    Options,
    Phase,
    Play,
    Rank,
    SeatView,
    Swap,
    partner_of,
)

TABLES: list[dict[str, Any]] = [{}, *(dict([rule]) for rule in DEPARTURES)]
"""The usual rules, and each house rule by itself."""


def situation(view: SeatView) -> str:
    board, contract = view.board, view.board.contract
    if contract is None:
        return f"Bidding after {board.passes} passes"
    roles = {contract.maker: "maker", partner_of(contract.maker): "maker's partner"}
    role = roles.get(view.seat, "defender")
    who = f"{'Loner' if contract.alone else 'Usual hand'}, {role}"
    if board.phase is not Phase.PLAY:
        return f"{who}, {board.phase.name.lower()}"
    when = ("first trick", "middle tricks", "middle tricks", "last two tricks")[len(board.tricks)]
    if board.trick is None:
        return f"{who}, {when}, leading"
    winning = "partner" if board.trick.winner == partner_of(view.seat) else "an opponent"
    return f"{who}, {when}, {winning} winning"


def kind_of_move(view: SeatView, action: Action, other: Action) -> str:
    if isinstance(action, Swap):
        return "swap"
    if isinstance(action, Call):
        suit = "next" if action.suit is view.board.upcard.suit.next else "across"
        return f"call {'no trump' if action.suit is TRUMPLESS else suit}{' alone' * action.alone}"
    if not (view.board.contract and isinstance(action, Play | Discard | Give)):
        return str(action)
    assert isinstance(other, Play | Discard | Give)
    ranking, card = view.board.contract.ranking, action.card
    if ranking.suit_of[card] is ranking.suit_of[other.card]:
        height = "higher" if ranking.beats(card, other.card) else "lower"
        return f"the {height} {'trump' if ranking.is_trump(card) else 'side card'}"
    if ranking.is_trump(card):
        return "a trump"
    single = len(ranking.of_suit(view.cards, card.suit)) == 1
    return f"a {'single' if single else 'long'} {'ace' if card.rank is Rank.ACE else 'side card'}"


def played_out(hand: Hand, bot: Bot, side: int) -> int:
    rng = Random(0)
    while hand.turn is not None:
        legal = hand.legal_actions
        idle = len(legal) == 1 or hand.board.points_are_certain
        hand = hand.play(legal[0] if idle else bot(hand.view(hand.turn), rng))
    assert hand.result is not None
    return hand.result.points[side] - hand.result.points[1 - side]


def costs_in_a_hand(level: Level, options: Options, seed: str) -> list[tuple[str, float]]:
    """The kind and the cost of each move in one hand that is clearly worse than the best."""
    rng, bot, found = Random(seed), bot_for(level), []
    hand = Hand.start(Deal.shuffled(rng.choice(SEATS), rng, options.deck), options)
    while hand.turn is not None and not hand.board.points_are_certain:
        view = hand.view(hand.turn)
        made = bot(view, rng)
        if len(view.legal_actions) > 1:
            evaluation = evaluate(view, QUICK)
            best, value = evaluation.best, evaluation.of(made)
            if value.clearly_worse:
                moves = f"{kind_of_move(view, made, best)}, not {kind_of_move(view, best, made)}"
                found.append((f"{situation(view)}: {moves}", value.loss.mean))
        hand = hand.play(made)
    return found


def main(
    level: Level,
    deals: Annotated[int, typer.Option(min=1, help="For each set of rules.")] = 1000,
    rows: Annotated[int, typer.Option(min=1, help="How many kinds to show for each.")] = 3,
    jobs: Annotated[int | None, typer.Option(min=1, show_default="one a core")] = None,
    seed: int | None = None,
) -> None:
    seed = SystemRandom().getrandbits(32) if seed is None else seed
    print(f"Seed {seed}\n\n| Rules | Kind | Cases | Points in 100 hands |\n|---|---|--:|--:|")
    with ProcessPoolExecutor(jobs) as pool:
        for rules in TABLES:
            costs, seeds = defaultdict(list), (f"{seed} {rules} {n}" for n in range(deals))
            in_a_hand = partial(costs_in_a_hand, level, Options.from_dict(rules))
            for found in pool.map(in_a_hand, seeds, chunksize=50):
                for kind, cost in found:
                    costs["All"].append(cost)
                    costs[kind].append(cost)
            for kind in sorted(costs, key=lambda kind: -sum(costs[kind]))[: 1 + rows]:
                figures = f"{len(costs[kind]):,} | {100 * sum(costs[kind]) / deals:.1f}"
                print(f"| {rules or 'Usual'} | {kind} | {figures} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
