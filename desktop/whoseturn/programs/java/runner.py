"""Running a compiled program within limits, and confined where that can be done."""

import errno
from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from whoseturn.programs import scratch
from whoseturn.programs.java.compiler import Classes
from whoseturn.programs.java.hosts import host_command
from whoseturn.programs.java.jdk import Jdk
from whoseturn.programs.java.record import Act, Event, Site, events_of
from whoseturn.programs.process import ChildProcess, EndedError, Message, OverfullError

# Limits are on processor time, which a busy machine does not use up. The clock is only for a
# program that waits for something that never comes.
CLOCK_FOR_EACH_CPU_SECOND = 20
SPARE_SECONDS = 30
FULL_DISK = "No space left on device"
NO_THREAD = "unable to create native thread"


class Ending(StrEnum):
    """How a job ended."""

    FINISHED = "finished"
    EXITED = "exited"  # by System.exit
    CRASHED = "crashed"
    TIME = "time"  # too many steps with nothing to show, or too much of the processor's time
    OUTPUT = "output"
    DRAWS = "draws"
    ASKING = "asking"  # it reads the keyboard again and again
    MEMORY = "memory"
    THREADS = "threads"  # or processes
    DISK = "disk"  # it overfilled its scratch folder, and its output is lost
    STALLED = "stalled"
    LOST = "lost"  # the JVM went, and its output with it


class InputFile(NamedTuple):
    """A file that the program gets in any folder, under any name that fits a Java regex."""

    name: str
    pattern: str
    text: str


class Job(NamedTuple):
    """A method to call, and all that it is given. The same job always has the same outcome."""

    method: str  # its symbol in the tree
    arguments: tuple[object, ...] = ()
    files: tuple[InputFile, ...] = ()
    answers: Mapping[Site, Sequence[str]] = {}  # the last is repeated; elsewhere Enter is pressed
    script: Sequence[float] = ()  # each draw's share of its range, round and round
    left_to_chance: Collection[Site] = ()  # where draws come from the seed all the same
    seed: int = 0
    keeps_steps: bool = False
    keeps_keyboard_open: bool = False  # even if the program closes it
    cpu_seconds: float = 2
    most_bytes: int = 2**20
    most_steps: int = 200_000  # without a draw, a print or a wait
    most_draws: int = 5_000
    most_waits: int = 30  # without a draw


class Place(NamedTuple):
    """A line in one of the program's classes."""

    owner: str
    line: int


class Outcome(NamedTuple):
    """What came of a job."""

    ending: Ending
    error: str  # the exception, as Java words it
    stack: Sequence[Place] = ()  # where it crashed or was stopped, the innermost first
    events: Sequence[Event] = ()
    opened: Sequence[str] = ()  # the input files that it asked for
    missing: Sequence[str] = ()  # the names of other files that it asked for in vain

    @property
    def output(self) -> str:
        """What the program printed."""
        return "".join(event.text for event in self.acts(Act.PRINT))

    def acts(self, act: Act) -> list[Event]:
        """List the events of one kind."""
        return [event for event in self.events if event.act is act]

    @property
    def has_ended(self) -> bool:
        """Whether the program came to an end of its own, without a crash."""
        return self.ending in (Ending.FINISHED, Ending.EXITED)


class Runner:
    """Runs one program's jobs. They share a JVM, which no other program ever uses."""

    def __init__(self, jdk: Jdk, classes: Classes, parent: Path | None = None) -> None:
        """Get ready to run some classes, in a scratch folder within `parent`."""
        self._jdk = jdk
        self._classes = classes
        self._parent = parent
        self._jvm: ChildProcess | None = None
        self.was_hindered = False  # whether a job may have failed only for a busy machine

    def run(self, job: Job) -> Outcome:
        """Do a job. Whatever the program does is an outcome. A full disk raises OSError."""
        jvm = self._started()
        scratch.empty(jvm.folder)
        clock = job.cpu_seconds * CLOCK_FOR_EACH_CPU_SECOND
        is_clean = False
        try:
            reply = jvm.ask(_request_for(job, clock), clock + SPARE_SECONDS)
            outcome = _outcome_of(reply)
            is_clean = reply["clean"]
        except (EndedError, ValueError, TypeError, KeyError) as error:
            ending = Ending.DISK if isinstance(error, OverfullError) else Ending.LOST
            outcome = Outcome(ending, str(error))
        # A program may catch the error, and go on without its file.
        if scratch.is_disk_full(jvm.folder.parent) or FULL_DISK in outcome.error:
            raise OSError(errno.ENOSPC, FULL_DISK)
        if outcome.ending in (Ending.STALLED, Ending.LOST) or NO_THREAD in outcome.error:
            self.was_hindered = True
        if not is_clean or outcome.ending in (Ending.MEMORY, Ending.THREADS):
            self.close()  # only ending the JVM stops a thread
        return outcome

    def close(self) -> None:
        """End the JVM, and whatever the program has started."""
        if self._jvm is not None:
            self._jvm.stop()

    def _started(self) -> ChildProcess:
        """Return the JVM, starting it if need be."""
        if self._jvm is None or not self._jvm.is_alive:
            greeting = {"do": "start", "classes": self._classes}
            self._jvm = ChildProcess(host_command(self._jdk, "JobHost"), greeting, self._parent)
        return self._jvm


def _request_for(job: Job, clock: float) -> Message:
    """Write a job for Job.java."""
    return job._asdict() | {
        "arguments": [str(argument) for argument in job.arguments],
        "files": [file._asdict() for file in job.files],
        "answers": {_written(site): lines for site, lines in job.answers.items()},
        "left_to_chance": [_written(site) for site in job.left_to_chance],
        "clock": clock,
    }


def _written(site: Site) -> str:
    """Write a site as Recorder.java does."""
    return " ".join(map(str, site))


def _outcome_of(reply: Message) -> Outcome:
    """Read a reply of JobHost.java. A program may write on the same line, so nothing is trusted."""
    return Outcome(
        Ending(reply["ending"]),
        str(reply["error"]),
        [Place(str(owner), int(line)) for owner, line in reply["stack"]],
        events_of(reply["events"]),
        [str(name) for name in reply["opened"]],
        [str(name) for name in reply["missing"]],
    )
