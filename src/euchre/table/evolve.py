"""Applies an event to a table. It judges nothing: `decide` did that before the event was kept."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from euchre.names import same_name
from euchre.play import PacedGame
from euchre.rules import Deal, Options, ParseError
from euchre.table import credit
from euchre.table.events import Event, RosterEvent
from euchre.table.evolve_roster import at_a_new_deal, evolve_roster
from euchre.table.state import Table


def replay(events: Iterable[Event], table: Table | None = None) -> Table:
    """The table after these events. It raises an `EuchreError` if their order makes no sense."""
    return reduce(evolve, events, table or Table())


def evolve(table: Table, event: Event) -> Table:
    """The table after one event."""
    match event["type"]:
        case "acted":
            return credit.with_move(table, _game(table).after(event))
        case "swept":
            return table.with_game(_game(table).after(event))
        case "dealt":
            return _dealt(table, _game(table).after(event))
        case "started":
            deal = Deal.from_cards(event["dealer"], event["cards"].split(), table.options.deck)
            paced = PacedGame.start(deal, table.options, table.step + 1)
            rules_dealt = (*table.rules_dealt[-1:], table.options)
            table = replace(table, game_id=credit.game_id(table, event), movers=())
            return _dealt(replace(table, tournament=None, rules_dealt=rules_dealt), paced)
        case "ended":
            return credit.with_game_ended(table, _game(table).after(event), event)
        case "stalled":
            return replace(table, stalled=True)
        case "reopened":
            return replace(table, paced=None, lobby_step=table.step, stalled=False, movers=())
        case "announced":
            return replace(table, tournament=event["tournament"])
        case "configured":
            options = Options.from_dict(event["options"])
            hints, pace, clock = event["hints"], event["pace"], event["clock"]
            return replace(table, options=options, hints=hints, pace=pace, clock=clock)
        case _:
            return _with_roster_changed(table, event)


def _game(table: Table) -> PacedGame:
    if table.paced is None:
        raise ParseError("a game's event came before any game had started")
    return table.paced


def _dealt(table: Table, paced: PacedGame) -> Table:
    roster, movers = at_a_new_deal(table.roster), (*table.movers, ())
    return replace(table, roster=roster, paced=paced, stalled=False, movers=movers)


def _with_roster_changed(table: Table, event: RosterEvent) -> Table:
    roster, turn = evolve_roster(table.roster, event), table.turn
    same_mover = turn is not None and roster.seats[turn] == table.roster.seats[turn]
    table = replace(table, roster=roster, stalled=table.stalled and same_mover)
    return _with_returners_merged(table) if roster.former else table


def _with_returners_merged(table: Table) -> Table:
    """Gives whoever is back, in the same browser or by name, their old games in the tally."""
    roster = table.roster
    now_is = {
        old.id: member.id
        for old in roster.former
        for member in roster.members
        if member.key == old.key or same_name(member.name, old.name)
    }
    table = credit.merged(table, now_is)
    on_record = credit.people_on_record(table)
    former = tuple(old for old in roster.former if old.id in on_record)
    return replace(table, roster=replace(roster, former=former))
