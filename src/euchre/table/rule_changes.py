"""What has changed in a table's rules since its last game, in words."""

from euchre.rules import Options
from euchre.table.state import Table


def rule_changes(table: Table) -> list[str]:
    """How the game in play, or else the next one, differs from the game before it."""
    earlier = table.rules_dealt[:-1] if table.stage == "playing" else table.rules_dealt
    if not earlier or earlier[-1] == table.options:
        return []
    return _differences(earlier[-1], table.options)


def _differences(before: Options, now: Options) -> list[str]:
    changes = []
    for name, kind, _, option in Options.table():
        value = getattr(now, name)
        choice = option.choices[value]
        # Such as the score to play to, once the number of hands has no limit again.
        comes_into_play = choice.summary and not before.applies(option)
        if now.applies(option) and (value != getattr(before, name) or comes_into_play):
            setting = f"{option.label}: {choice.label.lower()}"
            changes.append(setting if kind is bool else choice.summary or setting)
    return changes
