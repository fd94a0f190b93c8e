"""A table's one timer, which waits for whatever is `due`."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from time import monotonic

from euchre.table import Due

_LAST_TAP_MS = 1000
"""A move that is made as a screen's clock runs out has this long to arrive."""

_running: set[asyncio.Task[None]] = set()  # The event loop keeps only weak references.


@dataclass(slots=True)
class _Turn:
    """The time that one move has taken, whoever has had the seat.

    It stands still while the clock is off, and while the room is empty.
    """

    step: int
    seconds_used: float = 0.0
    running_since: float | None = None

    def count(self, *, running: bool) -> None:
        now = monotonic()
        if self.running_since is not None:
            self.seconds_used += now - self.running_since
        self.running_since = now if running else None


class Timer:
    """Calls `act` when something falls due. `scale` multiplies every delay.

    Most moves only put the time off, so the alarm is left to ring early and is then set again.
    """

    def __init__(self, scale: float, act: Callable[[Due], Coroutine[None, None, None]]) -> None:
        self._scale = scale
        self._act = act
        self._waiting_for: Due | None = None
        self._due_at = 0.0
        self._alarm: asyncio.Handle | None = None
        self._alarm_at = 0.0
        self._turn = _Turn(step=-1)

    @property
    def ms_left(self) -> int:
        """The milliseconds that a move's clock shows."""
        return max(0, round((self._due_at - monotonic()) * 1000 - _LAST_TAP_MS * self._scale))

    def set(self, due: Due | None) -> None:
        """Waits for `due`, in place of anything else. None stops the timer.

        The same `Due` again keeps its deadline, and a move's clock never starts afresh.
        """
        if due == self._waiting_for:
            return
        self._waiting_for = due
        if due and due.step != self._turn.step:
            self._turn = _Turn(due.step)
        self._turn.count(running=due is not None and due.kind in ("clock_move", "bot_move"))
        if due is None:
            self._cancel_alarm()
        elif due.kind == "clock_move":
            allowed = (due.delay_ms + _LAST_TAP_MS) / 1000 * self._scale
            self.retry(due, allowed - self._turn.seconds_used)
        else:
            self.retry(due, due.delay_ms / 1000 * self._scale)

    def retry(self, due: Due, seconds: float) -> None:
        """Acts after so long, if this is still what the room waits for."""
        if due == self._waiting_for:
            self._due_at = monotonic() + seconds
            if self._alarm is None or self._alarm_at > self._due_at:
                self._set_alarm()

    def _set_alarm(self) -> None:
        self._cancel_alarm()
        self._alarm_at = self._due_at
        self._alarm = asyncio.get_running_loop().call_later(self._due_at - monotonic(), self._ring)

    def _cancel_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def _ring(self) -> None:
        self._alarm = None
        if self._due_at > self._alarm_at:
            self._set_alarm()
        elif self._waiting_for:
            # Only alarms are cancelled, never this task: it may be half way through a write.
            task = asyncio.create_task(self._act(self._waiting_for))
            _running.add(task)
            task.add_done_callback(_running.discard)
