"""Golf programs as students might write them: one simulation, many wordings, and the usual bugs."""

import random
import re
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path

from whoseturn.games.golf.course import score_name, signed


@dataclass(frozen=True)
class Style:
    """A program's print statements. `<a|b>` in one of them prints either."""

    intro: str = ""
    heading: str = "Hole {n}: par {par}, {length} yards"
    shot: str = "{name} hit the ball {yards} yds, {left} left"
    last_shot: str = "{name} hit the ball {yards} yds and finished in {strokes} strokes"
    order: str = "Turn order:"
    entry: str = "{i}. {name} - {left} yards"
    finished_entry: str = ""
    between: str = "\n"
    close: str = ""
    prompt: str = "Press Enter to continue...\n"
    summary_title: str = "End of hole {n}"
    summary: str = ""
    results: str = "Final scores"
    row: str = "{name}: {score}"
    winner: str = ""
    cell: str = "{strokes} "
    over: str = "+{}"
    under: str = "-{}"
    even: str = "0"
    every: str = "listed"
    tee_listing: bool = False
    marker_in_play: bool = False
    ties_last_first: bool = False
    ranked: bool = False


def _read(name):
    return tomllib.loads((Path(__file__).parents[1] / "cases" / name).read_text("utf-8"))


STYLES = {name: Style(**each) for name, each in _read("styles.toml").items()}
EXTRAS = _read("extras.toml")


def with_extra(style, extra):
    """Return a style that also prints something which the assignment does not ask for."""
    added = {part: text.replace("@", getattr(style, part)) for part, text in EXTRAS[extra].items()}
    return replace(style, **added)


# Each bug, and the rules that it may be charged to.
BUGS = {
    "fifo": {"order"},
    "nearest first": {"order"},
    "no head case": {"order"},
    "finished stay in": {"finish", "listing"},
    "constant": {"random"},
    "reseeds": {"random"},
    "too far": {"shot"},
    "too short": {"shot"},
    "draws twice": {"subtraction", "finish", "listing"},
    "no listing": {"listing"},
    "lists every shot": {"listing"},
    "lists backwards": {"listing"},
    "last shot uncounted": {"strokes", "score"},
    "strokes not reset": {"strokes", "score"},
    "last hole unplayed": {"incomplete"},
    "first player unread": {"players"},
    "no finals": {"score"},
    "no plus": {"score"},
    "signs flipped": {"score"},
    "last hole scored": {"score"},
}
SHOTS = {"constant": (125, 125), "too far": (50, 249), "too short": (1, 150)}


class Program:
    """One run of a student's program, with at most one bug."""

    def __init__(self, setup, style, seed, bug=""):
        self.style, self.seed, self.bug = style, seed, bug
        self.dice, self.flavour = random.Random(seed), random.Random(seed)
        self.holes = setup.holes[:-1] if bug == "last hole unplayed" else setup.holes
        self.names = [name.removesuffix(" (2)") for name in setup.players]
        if bug == "first player unread":
            del self.names[0]
        self.seats = range(len(self.names))
        self.cards = [[] for _ in self.seats]
        self.strokes = [0 for _ in self.seats]
        self.left = list(self.strokes)
        self.shots = [[] for _ in self.seats]
        self.queue, self.printed = [], []
        self.n = self.par = self.length = self.turn = self.count = 0

    def run(self):
        self.print(self.style.intro)
        for self.n, (self.par, self.length) in enumerate(self.holes, 1):  # noqa: B020
            self.play_hole()
        if self.bug != "no finals":
            self.print_results()
        return "".join(self.printed)

    def play_hole(self):
        style = self.style
        self.queue, self.left = list(self.seats), [self.length for _ in self.seats]
        if self.bug != "strokes not reset":
            self.strokes = [0 for _ in self.seats]
        if self.bug == "reseeds":
            self.dice.seed(self.seed)
        self.turn, self.size = 0, len(self.seats)
        self.count = self.count if style.every == "across holes" else 0
        self.print(style.heading)
        if style.tee_listing:
            self.print_order()
        while self.queue:
            self.hit(self.queue.pop(0))
            if self.is_listing_due():
                self.count, self.size = 0, len(self.queue)
                if self.queue and self.bug != "no listing":
                    self.print_order()
        for seat in self.seats:
            self.cards[seat].append(self.strokes[seat])
        if style.summary:
            self.print(style.summary_title)
            for seat in self.seats:
                self.print(style.summary, seat)

    def hit(self, seat):
        yards = moved = self.dice.randint(*SHOTS.get(self.bug, (50, 200)))
        if self.bug == "draws twice":
            moved = self.dice.randint(50, 200)
        self.shots[seat].append(yards)
        before = self.left[seat]
        self.left[seat] -= moved
        is_in_play = self.left[seat] > 0 or (self.left[seat] == 0 and self.style.marker_in_play)
        self.strokes[seat] += is_in_play or self.bug != "last shot uncounted"
        self.turn += 1
        self.count += 1
        if is_in_play or (self.bug == "finished stay in" and before > 0):
            self.enqueue(seat)
        told = self.style.shot if is_in_play else self.style.last_shot
        self.print(told, seat, yards=yards, before=before)

    def enqueue(self, seat):
        self.queue.insert(0 if self.style.ties_last_first else len(self.queue), seat)
        if self.bug == "fifo":
            self.queue.sort(key=lambda each: each == seat)
            return
        self.queue.sort(key=lambda each: self.left[each] * (self.bug == "nearest first" or -1))
        if self.bug == "no head case" and self.queue[0] == seat:
            self.queue[:2] = self.queue[1::-1]

    def is_listing_due(self):
        if self.bug == "lists every shot":
            return True
        if self.style.every == "remainder":
            return self.turn % max(1, len(self.queue)) == 0
        sizes = {"listed": self.size, "now": len(self.queue)}
        return self.count >= sizes.get(self.style.every, len(self.seats))

    def print_order(self):
        style = self.style
        seats = self.queue[::-1] if self.bug == "lists backwards" else self.queue
        entries = [self.fill(style.entry, seat, i=i) for i, seat in enumerate(seats, 1)]
        if style.finished_entry:
            entries += [self.fill(style.finished_entry, s) for s in self.seats if s not in seats]
        title = self.fill(style.order) + "\n" * (style.between == "\n")
        self.printed.append(
            title + style.between.join(entries) + self.fill(style.close) + "\n" + style.prompt
        )

    def print_results(self):
        self.print(self.style.results)
        ranking = sorted(self.seats, key=lambda seat: sum(self.cards[seat]))
        for i, seat in enumerate(ranking if self.style.ranked else self.seats, 1):
            self.print(self.style.row, seat, i=i, score=self.final_score(seat))
        self.print(self.style.winner, ranking[0], score=self.final_score(ranking[0]))

    def final_score(self, seat):
        score = sum(self.cards[seat]) - sum(hole.par for hole in self.holes)
        if self.bug == "last hole scored":
            score = self.cards[seat][-1] - self.par
        if self.bug == "no plus" and score > 0:
            return str(score)
        return self.written(-score if self.bug == "signs flipped" else score)

    def written(self, score):
        style = self.style
        return (style.over if score > 0 else style.under if score else style.even).format(
            abs(score)
        )

    def print(self, template, seat=0, **more):
        if template:
            self.printed.append(self.fill(template, seat, **more) + "\n")

    def fill(self, template, seat=0, **more):
        left, strokes, card = self.left[seat], self.strokes[seat], self.cards[seat]
        total = sum(card[: self.n - 1]) + strokes
        par_so_far = sum(hole.par for hole in self.holes[: self.n])
        cells = (
            self.style.cell.format(n=n, strokes=each, par=hole.par, score=signed(each - hole.par))
            for n, (each, hole) in enumerate(zip(card, self.holes, strict=False), 1)
        )
        chosen = re.sub(
            r"<([^<>]*\|[^<>]*)>", lambda m: self.flavour.choice(m[1].split("|")), template
        )
        return chosen.format(
            n=self.n, holes=len(self.holes), par=self.par, length=self.length,
            par_so_far=par_so_far, players=len(self.names), names=", ".join(self.names),
            name=self.names[seat], capitals=self.names[seat].upper(), seat=seat + 1,
            left=left, rest=max(0, left), past=-left, gone=self.length - left,
            strokes=strokes, earlier=strokes - 1, total=total, turn=self.turn,
            active=len(self.queue), next=self.names[self.queue[0]] if self.queue else "nobody",
            hole_score=self.written(strokes - self.par), so_far=self.written(total - par_so_far),
            cheer=score_name(max(1, strokes), self.par) if "{cheer" in chosen else "",
            card="".join(cells) if "{card" in chosen else "", array=card,
            average=total / max(1, self.n), **self.statistics(seat), **more,
        )  # fmt: skip

    def statistics(self, seat):
        left, strokes, shots = self.left[seat], self.strokes[seat], self.shots[seat] or [0]
        nearest, farthest = max(0, min(self.left)), max(self.left)
        card, lengths = self.cards[seat] or [0], [hole.yards for hole in self.holes]
        return dict(  # noqa: C408
            mean=sum(shots) / len(shots), walked=sum(shots), own_longest=max(shots),
            longest=max(max(each, default=0) for each in self.shots),
            percent=100 - 100 * left // max(1, self.length), halfway=left - self.length // 2,
            ahead=farthest - left, behind=left - nearest, spread=farthest - nearest,
            nearest=nearest, farthest=self.names[self.left.index(farthest)],
            for_par=max(0, self.par - strokes), following=strokes + 1, needed=left // 125 + 1,
            course_par=sum(hole.par for hole in self.holes), course_length=sum(lengths),
            holes_left=len(lengths) - self.n, yards_left=sum(lengths[self.n :]),
            length_m=round(0.9144 * self.length), left_m=round(0.9144 * left),
            yards_m=round(0.9144 * shots[-1]), feet=3 * shots[-1],
            clock=f"10:{len(self.printed) // 9 % 60:02}:{7 * len(self.printed) % 60:02}",
            place=len(self.names) - len(self.queue), best=min(card), worst=max(card),
            off_lead=sum(card) - min(map(sum, self.cards)),
        )  # fmt: skip


def output(setup, style, seed, bug=""):
    """Return what a program prints."""
    return Program(setup, style, seed, bug).run()
