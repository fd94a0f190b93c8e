"""The rate limiter behind every allowance."""

from time import monotonic

MINUTE, HOUR, DAY = 60, 3600, 86_400


class TokenBucket:
    """An allowance of `count` tokens, which refills evenly over `seconds`."""

    __slots__ = ("_all_but_one", "_full_at", "_seconds_each")

    def __init__(self, count: int, seconds: float) -> None:
        self._seconds_each = seconds / count
        self._all_but_one = (count - 1) * self._seconds_each
        self._full_at = 0.0

    @property
    def full(self) -> bool:
        return self._full_at <= monotonic()

    @property
    def left(self) -> float:
        """The tokens that are left, which is below zero once `spend` has overdrawn it."""
        return 1 + (self._all_but_one - max(self._full_at - monotonic(), 0)) / self._seconds_each

    def spend(self, tokens: float) -> None:
        """Takes tokens, whether or not they are there."""
        self._full_at = max(self._full_at, monotonic()) + tokens * self._seconds_each

    def take(self) -> bool:
        """Takes one token if there is one, and says whether there was."""
        now = monotonic()
        if self._full_at - now > self._all_but_one:
            return False
        self._full_at = max(self._full_at, now) + self._seconds_each
        return True


class Buckets:
    """A `TokenBucket` for each key, kept only while it is not full."""

    def __init__(self, count: int, seconds: float) -> None:
        self.count, self._seconds = count, seconds
        self._buckets: dict[str, TokenBucket] = {}

    def left(self, key: str) -> float:
        return self._buckets[key].left if key in self._buckets else self.count

    def spend(self, key: str, tokens: float = 1) -> None:
        if key not in self._buckets:
            self._buckets[key] = TokenBucket(self.count, self._seconds)
        self._buckets[key].spend(tokens)

    def forget_full(self) -> None:
        self._buckets = {key: bucket for key, bucket in self._buckets.items() if not bucket.full}
