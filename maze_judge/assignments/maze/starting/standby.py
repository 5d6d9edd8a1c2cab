"""Starts a slow program many times at once, so that its title screen is seldom waited for."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from maze_judge.running.run import Run

Start = TypeVar("Start", bound=Hashable)
_AT_ONCE = 32
_MOST_OF_ONE = 16


class Standby(Generic[Start]):
    """Runs that have been started and not yet typed at. Each is as good as a fresh one."""

    def __init__(self, begin: Callable[[Start], Run], room: int) -> None:
        self._begin = begin
        self._room = room
        self._threads = ThreadPoolExecutor(min(_AT_ONCE, room))
        self._ready: defaultdict[Start, deque[Future[Run]]] = defaultdict(deque)
        self._taken: Counter[Start] = Counter()

    def prepare(self, starts: Iterable[Start]) -> None:
        """Have at least these ready, as far as there is room."""
        spare = self._room - sum(map(len, self._ready.values()))
        for start, count in Counter(starts).items():
            for _ in range(min(spare, count - len(self._ready[start]))):
                self._ready[start].append(self._threads.submit(self._begin, start))
                spare -= 1

    def take(self, start: Start) -> Run:
        ready = self._ready[start].popleft() if self._ready[start] else None
        # What has been wanted twice will be wanted again.
        self.prepare([start] * min(_MOST_OF_ONE, 6 * self._taken[start]))
        self._taken[start] += 1
        return ready.result() if ready else self._begin(start)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        for future in (future for queue in self._ready.values() for future in queue):
            if not future.cancelled() and not future.exception():
                future.result().close()
        self._ready.clear()
