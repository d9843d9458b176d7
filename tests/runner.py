"""Runs the real loop with no window and no thread: a search runs when the test lets it."""

from cal24_gui.core.loop import Loop


class Task:
    def __init__(self, progress):
        self.report = progress

    def __call__(self):
        pass

    def stream(self, find):
        """Reports in two batches, as the worker reports the first finding at once."""
        found = list(find(self))
        for batch in (found[:1], found[1:]):
            if batch:
                self.report(batch)
        return found


class Runner:
    def __init__(self):
        self.jobs = {}

    def start(self, channel, job, done, failed=None, progress=None):
        self.jobs[channel] = job, done, failed, progress

    def stop(self, channel):
        self.jobs.pop(channel, None)

    def run_one(self, place=0):
        """Finishes one of the searches that are under way, if there is any."""
        if not self.jobs:
            return
        channel = list(self.jobs)[place % len(self.jobs)]
        job, done, failed, progress = self.jobs.pop(channel)
        try:
            found = job(Task(progress))
        except Exception as error:
            failed(error)
        else:
            done(found)

    def run_all(self):
        for _ in range(1000):
            if not self.jobs:
                return
            self.run_one()
        raise AssertionError("the state never stops asking for searches")


class Harness:
    """Holds a state in its loop. `do` sends an event, and lets the searches end."""

    def __init__(self, state):
        self.state = state
        self.seconds = 0.0
        self.runner = Runner()
        self.loop = Loop(state, self.runner, lambda: self.seconds)

    def do(self, event, *arguments, settle=True):
        self.loop.send(event, *arguments)
        if settle:
            self.runner.run_all()
