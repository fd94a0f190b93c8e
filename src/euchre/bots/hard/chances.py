"""The chance of winning the game from any score, measured with the hard bot in all four seats."""

from euchre.bots.hard.inputs import MAX_NEEDED, departures
from euchre.bots.hard.weights import shipped
from euchre.rules import Options

RULE_SETS = (0, 1, 2, 3, 4, 5, 8, 9, 12, 13)
"""The first four departures have a table for each way in which they combine, as `rule_bits`."""
TABLED_RULES = 0b1111


def rule_bits(options: Options) -> int:
    """The house rules in force, with one bit for each of `DEPARTURES`."""
    return sum(1 << rule for rule in departures(options))


def winning_chance(needed_us: int, needed_them: int, we_deal: bool, options: Options) -> float:
    """Our chance before a deal. A side that needs nothing has won; needs past 15 count as 15."""
    if needed_us <= 0 or needed_them <= 0:
        return float(needed_us <= 0)
    if not we_deal:
        return 1 - winning_chance(needed_them, needed_us, True, options)
    table = RULE_SETS.index(rule_bits(options) & TABLED_RULES)
    row = table * MAX_NEEDED + min(needed_us, MAX_NEEDED) - 1
    return shipped().chances[row * MAX_NEEDED + min(needed_them, MAX_NEEDED) - 1]
