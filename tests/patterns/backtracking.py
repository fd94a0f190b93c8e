"""Finds text on which a regular expression takes more than linear time, by counting steps.

Python's and JavaScript's engines backtrack, and neither says how much. So this is a small engine of
the same kind, run on text that is made from the pattern itself: a start, a part that is repeated,
and an end. Where equal additions to the text cost more and more steps, the pattern is not linear.
"""

import re
from functools import cache
from random import Random
from re import _compiler, _parser

_ONE_CHARACTER = ("LITERAL", "NOT_LITERAL", "ANY", "IN")
_REPEATS = ("MAX_REPEAT", "MIN_REPEAT", "POSSESSIVE_REPEAT")
_PUMPS = 12
_MOST_STEPS = 100_000
_LONGEST_BOUNDED_REPEAT = 300


class _RunawayError(Exception):
    pass


@cache
def slow_text(pattern, flags=0, how="search"):
    """(start, repeated part, end), or None. `how` is "match", "fullmatch" or "search"."""
    engine = _Engine(pattern, flags)
    if not engine.repeats_freely:
        return None
    rng, tries = Random(0), set()
    for _ in range(30):
        text = engine.sample(engine.tree, rng)
        tries |= {(text[:at], text[at : at + n]) for at in range(len(text)) for n in (1, 2, 3)}
        tries |= {("", text[:at]) for at in range(1, len(text) + 1)}
    for start, part in sorted(tries, key=lambda one: (len(one[0]) + 2 * len(one[1]), one))[:250]:
        for end in ("", "\0\n" + engine.alphabet):
            try:
                a, b, c = (engine.steps(start + part * _PUMPS * n + end, how) for n in (1, 2, 3))
            except _RunawayError:
                return start, part, end
            if (c - b) - (b - a) >= _PUMPS**2 / 2:
                return start, part, end
    return None


class _Engine:
    def __init__(self, pattern, flags):
        self.tree = _parser.parse(pattern, flags)
        self._tests = {}
        nodes = list(_nodes(self.tree))
        self.repeats_freely = any(
            op.name in _REPEATS and value[1] > _LONGEST_BOUNDED_REPEAT for op, value in nodes
        )
        tests = [self._test(node) for node in nodes if node[0].name in _ONE_CHARACTER]
        # One character of each kind that the pattern can tell apart.
        candidates = sorted({*map(chr, range(128)), *pattern, "é"}, reverse=True)
        self.alphabet = "".join({tuple(bool(t(c)) for t in tests): c for c in candidates}.values())

    def _test(self, node):
        if id(node) not in self._tests:
            alone = _parser.SubPattern(self.tree.state, [node])
            self._tests[id(node)] = cache(_compiler.compile(alone).match)
        return self._tests[id(node)]

    def sample(self, nodes, rng):
        """Text that matches, or that leads into a lookaround."""
        text = ""
        for node in nodes:
            name, value = node[0].name, node[1]
            if name in _ONE_CHARACTER:
                fitting = [*filter(self._test(node), self.alphabet)]
                text += rng.choice(fitting) if fitting else _first_character(node)
            elif name in _REPEATS:
                times = max(value[0], min(rng.randrange(3), value[1]))
                text += "".join(self.sample(value[2], rng) for _ in range(times))
            elif name.startswith("ASSERT"):
                text += self.sample(value[1], rng) if rng.random() < 0.3 else ""
            elif parts := _parts(name, value):
                text += self.sample(rng.choice(parts), rng)
        return text

    def steps(self, text, how):
        """To find every match, as `sub` and `split` do, unless it is tried only at the start."""
        self._text, self._steps, at = text, 0, 0
        while at <= len(text):
            done = (lambda end: end if end == len(text) else None) if how == "fullmatch" else int
            end = self._run(self.tree.data, 0, at, done)
            at = max(end or 0, at + 1) if how == "search" else len(text) + 1
        return self._steps

    def _run(self, nodes, index, at, then):
        """Where the whole match ends, or None. `then` matches whatever follows these nodes."""
        if index == len(nodes):
            return then(at)
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise _RunawayError
        node = nodes[index]
        name, value = node[0].name, node[1]

        def rest(end):
            return None if end is None else self._run(nodes, index + 1, end, then)

        if name in _ONE_CHARACTER:
            return rest(at + 1) if self._test(node)(self._text[at : at + 1]) else None
        if name == "AT":
            return rest(at) if self._test(node)(self._text, at) else None
        if name == "POSSESSIVE_REPEAT":
            return rest(self._repeat(value, 0, at, int, lazy=False))
        if name in _REPEATS:
            return self._repeat(value, 0, at, rest, lazy=name == "MIN_REPEAT")
        if name == "ATOMIC_GROUP":
            return rest(self._run(value.data, 0, at, int))
        if name in ("ASSERT", "ASSERT_NOT"):
            start = at if value[0] > 0 else at - value[1].getwidth()[0]
            found = start >= 0 and self._run(value[1].data, 0, start, int) is not None
            return rest(at) if found == (name == "ASSERT") else None
        if name not in ("BRANCH", "SUBPATTERN"):
            raise NotImplementedError(f"the steps of {name} cannot be counted")
        for part in _parts(name, value):
            if (end := self._run(part.data, 0, at, rest)) is not None:
                return end
        return None

    def _repeat(self, repeat, count, at, then, lazy):
        least, most, body = repeat
        if not lazy and len(body.data) == 1 and body.data[0][0].name in _ONE_CHARACTER:
            return self._repeat_one_character(repeat, at, then)

        def again(end):
            if end == at and count >= least:
                return then(end)
            return self._repeat(repeat, count + 1, end, then, lazy)

        if lazy and count >= least and (end := then(at)) is not None:
            return end
        if count < most and (end := self._run(body.data, 0, at, again)) is not None:
            return end
        return then(at) if count >= least and not lazy else None

    def _repeat_one_character(self, repeat, at, then):
        """The commonest repeat, which takes the same steps in a loop as it would by recursion."""
        least, most, body = repeat
        fits, text, last = self._test(body.data[0]), self._text, at
        while last - at < most and fits(text[last : last + 1]):
            last += 1
        self._steps += min(last - at + 1, most)
        for end in range(last, at + least - 1, -1):
            if (found := then(end)) is not None:
                return found
        return None


def _parts(name, value):
    if name == "BRANCH":
        return value[1]
    if name == "ATOMIC_GROUP":
        return [value]
    return [value[-1]] if name in (*_REPEATS, "SUBPATTERN", "ASSERT", "ASSERT_NOT") else []


def _nodes(tree):
    for node in tree:
        yield node
        for part in _parts(node[0].name, node[1]):
            yield from _nodes(part)


def _first_character(node):
    """Of a literal or a set that was written in escapes."""
    return chr(int(re.search(r"\d+", repr(node[1]))[0]))
