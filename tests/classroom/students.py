"""Golf programs as students might write them: one simulation, many wordings, and some bugs."""

import random
from dataclasses import dataclass

from whoseturn.games.golf.course import signed


@dataclass(frozen=True)
class Style:
    heading: str = "Hole {n}: par {par}, {length} yards"
    shot: str = "{name} hit the ball {yards} yds, {left} left"
    last_shot: str = "{name} hit the ball {yards} yds and finished in {strokes} strokes"
    order: str = "Turn order:"
    entry: str = "{i}. {name} - {left} yards"
    between: str = "\n"
    prompt: str = "Press Enter to continue...\n"
    summary: str = ""
    results: str = "Final scores"
    row: str = "{name}: {score}"
    winner: str = ""
    even: str = "0"
    field: bool = False
    tee_listing: bool = False
    marker_in_play: bool = False
    ties_last_first: bool = False


STYLES = {
    "plain": Style(),
    "one line": Style(
        order="Queue: ", entry="{name}({left})", between=" -> ", even="E", field=True
    ),
    "names only": Style(
        order="Up next: ", entry="{name}", between=", ", even="+0", tee_listing=True
    ),
    "spread out": Style(
        heading="=== HOLE {n} ===\nPar: {par}\nDistance: {length}",
        shot="\nIt is {name}'s turn ({before} yards away)\nHit: {yards} yards\nRemaining: {left}",
        last_shot="\nIt is {name}'s turn ({before} yards away)\nHit: {yards} yards\n"
        "{name} is in the hole! Strokes: {strokes}",
        order="Current order\nName     Distance",
        entry="{name:<12}{left}",
        row="{name}\n  Total strokes: {total}\n  Score: {score}",
        marker_in_play=True,
    ),
    "terse": Style(
        heading="hole {n} par {par} {length}",
        shot="{name}: {yards} -> {left}",
        last_shot="{name}: {yards} -> {left}",
        order="",
        entry="[{name} {left}]",
        between=" ",
        prompt="",
        results="",
        row="{name} {total} {score}",
        field=True,
    ),
    "chatty": Style(
        heading="Welcome to hole #{n} of 3! This is a par {par} at {length} yards.",
        shot="Stroke {strokes}: {name} is {before} yards out and smacks it {yards} yards. "
        "{left} yards remaining.",
        last_shot="Stroke {strokes}: {name} is {before} yards out and smacks it {yards} yards. "
        "0 yards remaining.\n{name} finished hole {n} in {strokes} turns ({hole_score})",
        order="--- Priority queue ---",
        entry="{name} has {left} yards to go",
        prompt="Hit enter to keep playing: ",
        summary="{name} took {strokes} strokes",
        results="GAME OVER",
        row="{name} finished with a score of {score} ({total} strokes)",
        winner="The winner is {name} with {score}!",
        ties_last_first=True,
        tee_listing=True,
    ),
    "no rest": Style(
        shot="{name} shot {yards} yards.",
        last_shot="{name} shot {yards} yards.\n{name} has completed the hole",
        entry="{name}: {left}",
        row="| {name} | {card} | {total} | {score} |",
    ),
    "sporty": Style(
        heading="Hole-{n} is a {length}-yard par-{par}",
        last_shot="{name} hit {yards} yards and is done ({strokes} strokes, {hole_score})",
        row="{score} {name} ({total} strokes)",
    ),
    "cup": Style(last_shot="{name} hits it {yards} yards into the cup in {strokes}"),
    "afterthought": Style(
        last_shot="{name} finished with {strokes} strokes by hitting {yards} yards"
    ),
    "cheer": Style(last_shot="{name} hit the ball {yards} yds\nIt's in! ({strokes} strokes)"),
    "name twice": Style(
        shot="{name}'s turn! {name} hits {yards} yards. {name} has {left} to go",
        last_shot="{name}'s turn! {name} hits {yards} yards\n{name} took {strokes} turns",
    ),
    "arrows": Style(
        shot="{name} -> {yards} yds -> {left} yds away", last_shot="{name} -> {yards} yds -> HOLED"
    ),
    "from afar": Style(
        last_shot="{name} hit the ball {yards} yds\n{name} sinks it from {before} yards"
    ),
    "untitled results": Style(
        last_shot="{name} hit the ball {yards} yds, 0 left",
        results="",
        row="{name} finished in {total} strokes: {score}",
    ),
    "spanish": Style(
        heading="Hoyo {n} Par {par} Distancia {length}",
        shot="{name} golpea {yards} yardas, quedan {left}",
        last_shot="{name} golpea {yards} yardas, quedan {left}",
        order="Orden de turnos:",
        entry="{name} ({left})",
        prompt="",
        results="Resultados",
    ),
}


def output(setup, style, seed, bug=""):
    """Play a round as a student's program would, with at most one bug."""
    dice, out = random.Random(seed), []
    names = [name.removesuffix(" (2)") for name in setup.players]
    cards = [[] for _ in names]

    def listing():
        entries = (
            style.entry.format(i=i, name=names[s], left=left[s]) for i, s in enumerate(queue, 1)
        )
        title = style.order + "\n" * (style.between == "\n")
        out.append(title + style.between.join(entries) + "\n" + style.prompt)

    for n, (par, length) in enumerate(setup.holes, 1):
        out.append(style.heading.format(n=n, par=par, length=length) + "\n")
        queue, left, strokes = list(range(len(names))), [length] * len(names), [0] * len(names)
        due = len(names)
        if style.tee_listing:
            listing()
        if bug == "reseeds":
            dice.seed(seed)
        while queue:
            seat = queue.pop(0)
            yards = {"constant": 125, "too far": dice.randint(50, 249)}.get(
                bug, dice.randint(50, 200)
            )
            before, left[seat], strokes[seat] = left[seat], left[seat] - yards, strokes[seat] + 1
            is_in_play = left[seat] > 0 or (left[seat] == 0 and style.marker_in_play)
            told = (style.shot if is_in_play else style.last_shot).format(
                name=names[seat], yards=yards, left=left[seat], before=before, n=n,
                strokes=strokes[seat], hole_score=signed(strokes[seat] - par),
            )  # fmt: skip
            out.append(told + "\n")
            if is_in_play:
                queue.insert(0 if style.ties_last_first else len(queue), seat)
            if bug != "fifo":
                queue.sort(key=lambda each: -left[each])
            due -= 1
            if not due and queue and bug != "no listing":
                listing()
                due = len(names) if style.field else len(queue)
        for seat, card in enumerate(cards):
            card.append(strokes[seat])
            if style.summary:
                out.append(f"End of hole {n}\n" * (seat == 0))
                out.append(style.summary.format(name=names[seat], strokes=strokes[seat]) + "\n")
    scores = [sum(card) - sum(hole.par for hole in setup.holes) for card in cards]
    shown = [str(s) if bug == "no plus" else signed(s) if s else style.even for s in scores]
    out.append(style.results + "\n")
    for name, card, score in zip(names, cards, shown, strict=True):
        row = style.row.format(
            name=name, total=sum(card), score=score, card=" ".join(map(str, card))
        )
        out.append(row + "\n")
    best = scores.index(min(scores))
    return "".join(out) + style.winner.format(name=names[best], score=shown[best])
