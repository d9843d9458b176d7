"""The one loop between plain data and the world. It keeps time, and has searches run.

A state never starts a search. It only lists the ones that it lacks, and after every event the loop
makes that list true. For example, when a fourth card is typed, Solve lists a search of that hand,
and the loop starts it. When the card is deleted, Solve lists none, and the loop stops it. So a
result cannot arrive for a question that is no longer asked, and a state is busy exactly when it
lists something.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, Generic, ParamSpec, Protocol, TypeVar, TypeVarTuple

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import Task

T = TypeVar("T")
P = ParamSpec("P")
Arguments = TypeVarTuple("Arguments")


class SearchRequest:
    """Asks for `find(*arguments, task)` to be run, and names the events that take its outcome.

    `done` is a method of the state, which has one search under way for it at most. That search
    starts anew when `find` or the arguments change, so `find` is no closure, and once `done` or
    `failed` has been called the state must stop asking.
    """

    def __init__(
        self,
        find: Callable[[*Arguments, Task], T],
        arguments: tuple[*Arguments],
        done: Callable[[T], None],
        failed: Callable[[Refusal], None],
        progress: Callable[[Any], None] | None = None,
    ) -> None:
        self.question: object = find, arguments
        self.job: Callable[[Task], Any] = lambda task: find(*arguments, task)
        self.done: Callable[[Any], None] = done
        self.failed = failed
        self.progress = progress


class State:
    """Plain data whose public methods are events. It has no clock, thread or widget."""

    @property
    def ticking(self) -> bool:
        """Whether time alone may change what is on show."""
        return False

    @property
    def unsaved(self) -> bool:
        """Whether it holds work that closing the window would lose."""
        return False

    def tick(self, seconds: float) -> None:
        """Takes the time that has passed since the last event."""

    def after_event(self) -> None:
        """Does what must follow any event, such as saving what it has changed."""

    def requests(self) -> Iterable[SearchRequest]:
        return ()


class Runner(Protocol):
    """Runs one job a channel. A new job stops the last, and a stopped job is never heard from."""

    def start(
        self,
        channel: Hashable,
        job: Callable[[Task], T],
        done: Callable[[T], object],
        failed: Callable[[BaseException], object] | None = None,
        progress: Callable[[Any], None] | None = None,
    ) -> None: ...

    def stop(self, channel: Hashable) -> None: ...


S = TypeVar("S", bound=State)


class Loop(Generic[S]):
    def __init__(self, state: S, runner: Runner, clock: Callable[[], float]) -> None:
        self.state = state
        self.on_change: Callable[[], object] = lambda: None
        self._runner = runner
        self._clock = clock
        self._ticked = clock()
        self._running: dict[Hashable, SearchRequest] = {}

    def send(self, event: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        """Every event goes through here, so that the clocks are up to date when it happens."""
        self._catch_up()
        event(*args, **kwargs)
        self._follow()
        self.on_change()

    def tick(self) -> None:
        self.send(lambda: None)

    def close(self) -> None:
        for channel in self._running:
            self._runner.stop(channel)
        self._running.clear()

    def _catch_up(self) -> None:
        before, self._ticked = self._ticked, self._clock()
        self.state.tick(self._ticked - before)

    def _follow(self) -> None:
        self.state.after_event()
        wanted: dict[Hashable, SearchRequest] = {each.done: each for each in self.state.requests()}
        for channel in self._running.keys() - wanted.keys():
            self._runner.stop(channel)
            del self._running[channel]
        for channel, request in wanted.items():
            running = self._running.get(channel)
            if not running or running.question != request.question:
                self._start(request)

    def _start(self, request: SearchRequest) -> None:
        def deliver(event: Callable[[Any], None], outcome: object) -> None:
            self._catch_up()
            self._follow()  # The time that has passed may have made the search needless.
            if self._running.get(request.done) is request:
                del self._running[request.done]
                event(outcome)
                self._follow()
            self.on_change()

        def failed(error: BaseException) -> None:
            refusal = as_refusal(error)
            deliver(request.failed, refusal)
            if refusal.cause is Cause.BUG:
                raise error

        def progress(batch: object) -> None:
            if request.progress:
                self.send(request.progress, batch)

        self._running[request.done] = request
        self._runner.start(
            request.done, request.job, lambda found: deliver(request.done, found), failed, progress
        )


def as_refusal(error: BaseException) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, OSError):
        return Refusal(Cause.CANNOT_OPEN, error=error)
    return Refusal(Cause.BUG)
