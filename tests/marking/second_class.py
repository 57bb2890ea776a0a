"""Model-written submissions in several styles, right and wrong, with what each should lose."""

from pathlib import Path
from typing import NamedTuple

PROGRAMS = Path(__file__).with_name("programs")


class Case(NamedTuple):
    """A program with some text replaced, the criteria that it fails, and those left to a person."""

    style: str
    changes: tuple[tuple[str, str], ...] = ()
    fails: str = ""
    undecided: str = ""
    says: str = ""

    def files(self):
        paths = sorted((PROGRAMS / self.style).iterdir())
        files = {path.name: path.read_text(encoding="utf-8") for path in paths}
        for old, new in self.changes:
            assert any(old in text for text in files.values()), old
            files = {name: text.replace(old, new) for name, text in files.items()}
        return files


def slip(style, old, new, fails="", undecided="", says=""):
    return Case(style, ((old, new),), fails, undecided, says)


READS_PLAYERS = "(line = reader.readLine()) != null; ) players"
GOLF = {
    "own nodes": Case("nodes"),
    "streams": Case("streams"),
    "console": slip("nodes", "System.in.read()", "System.console().readLine()"),
    "dialog": slip(
        "nodes", "System.in.read()", 'javax.swing.JOptionPane.showMessageDialog(null, "")'
    ),
    "number key": slip("nodes", "System.in.read()", "new java.util.Scanner(System.in).nextInt()"),
    "file from arguments": slip(
        "streams", 'Paths.get("src", "data", "players.txt")', "Path.of(args[0])"
    ),
    "asks for the file": Case(
        "streams",
        (
            ('Paths.get("src", "data", "players.txt")', "Path.of(KEYS.nextLine())"),
            ("// load everything,", 'System.out.print("Name of the players file: "); // load,'),
        ),
    ),
    "no head case": slip(
        "nodes",
        " || player.getDistance() > head.player.getDistance()",
        "",
        "queue",
        says="never compared",
    ),
    "first in, first out": slip(
        "streams", "items.add(index, golfer)", "items.add(golfer)", "queue"
    ),
    "nearest first": slip("streams", ".left > golfer.left", ".left < golfer.left", "queue"),
    "array list": slip(
        "streams", "new LinkedList<>()", "new ArrayList<>()", "queue", says="linked"
    ),
    "forbidden, in full": slip(
        "streams", "var queue =", "new java.util.PriorityQueue<Integer>(); var queue =", "queue"
    ),
    "forbidden, in words": slip("streams", "// waits", "// not java.util.PriorityQueue; waits"),
    "queue crashes": slip("nodes", "before.next != null && ", "", "queue", says="is null"),
    "never 200": slip("nodes", "* 151", "* 150", "shots"),
    "up to 250": slip("streams", "50, 201", "50, 251", "shots"),
    "fixed seed": Case(
        "streams",
        (
            ("ThreadLocalRandom.current().nextInt(50, 201)", "50 + DICE.nextInt(151)"),
            ("static int holeNumber", "static Random DICE = new Random(7); static int holeNumber"),
        ),
        "shots",
        says="same shots",
    ),
    "no waitkey": slip(
        "nodes", "System.in.read();", "System.out.println();", "listing", says="key"
    ),
    "every four": slip("streams", "turn % field.size()", "turn % 4"),
    "closes the keyboard": slip(
        "nodes",
        "System.in.read();",
        "try (var keys = new java.util.Scanner(System.in)) { keys.nextLine(); }",
        "listing",
        says="closed System.in",
    ),
    "one stroke short": slip("streams", '" + g.strokes + "', '" + (g.strokes - 1) + "', "strokes"),
    "holes from zero": slip("streams", "++holeNumber", "holeNumber++", "holes"),
    "skips the last hole": slip("nodes", "hole < holes.size()", "hole < holes.size() - 1", "holes"),
    "nine holes at most": slip("nodes", "new int[18]", "new int[9]", "files", says="OutOfBounds"),
    "four players at most": slip(
        "nodes", READS_PLAYERS, "players.size() < 4 && " + READS_PLAYERS, "files"
    ),
    "signs swapped": slip("nodes", "player.total() - par", "par - player.total()", "scores"),
    "last hole's score": slip("streams", "g.score +=", "g.score =", "scores"),
    "crash at the end": slip(
        "nodes", "total() - par;", "total() / (par - par);", "scores", says="by zero"
    ),
    "silent loop": slip(
        "streams",
        "var queue =",
        "while (holeNumber == 2) { }\nvar queue =",
        "holes",
        says="endless loop",
    ),
    "never leaves the queue": slip("streams", "g.left > 0", "g.left >= 0", "queue", "holes scores"),
}
