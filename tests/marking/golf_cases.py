"""Changes to one plain, model-written golf program, each with the kinds of fault that it has."""

from tests.marking.second_class import Case

DRAW = "50 + dice.nextInt(151)"
MOVE = "p.left -= shot;"
TEE = "p.left = length;"
HITS = 'System.out.println(p.name + " hits " + shot + " yards");'
WAIT = "keys.nextLine();"
FINAL = 'for (Player p : players) System.out.println(p.name + ": " + signed(p.score));'
SCORES_SO_FAR = "for (Player q : players) System.out.println(q.name + ' ' + q.score);"
SIGNED = '(score > 0 ? "+" : "") + score'
LOOP = "for (int h = 0; h < holes.size(); h++)"
PLAY = "play(par, length);"
WALK = "for (Node n = head; n != null; n = n.next)"
AWAY = "int away() { return left; }"


def changed(*texts, kinds="", undecided=""):
    """Take each old text and then its new one."""
    return Case("plain", tuple(zip(texts[::2], texts[1::2], strict=True)), kinds, undecided)


def after(old, more, **expected):
    return changed(old, f"{old} {more}", **expected)


RIGHT = {
    "counts the yards covered": changed(
        *(TEE, "p.left = 0; Player.length = length;", MOVE, "p.left += shot;"),
        *(AWAY, "static int length; int away() { return length - left; }"),
    ),
    "keeps only a list of shots": changed(
        *(TEE, f"{TEE} p.shots.clear();", MOVE, "p.shots.add(shot);", AWAY),
        "List<Integer> shots = new ArrayList<>();"
        "int away() { return left - shots.stream().mapToInt(s -> s).sum(); }",
    ),
    "keeps distances in a map": changed(
        *(TEE, "Player.at.put(p.name, length);", MOVE),
        "Player.at.merge(p.name, -shot, Integer::sum);",
        AWAY,
        "static Map<String, Integer> at = new HashMap<>(); int away() { return at.get(name); }",
    ),
    "does not move a ball that finishes": changed(
        *(MOVE, "boolean in = shot >= p.left; if (!in) p.left -= shot;"),
        *("p.away() > 0", "!in"),
    ),
    "sets a distance with the tee shot": changed(
        f"{TEE}\n            p.strokes = 0;",
        f"int shot = {DRAW}; p.left = length - shot; p.strokes = 1; {HITS}",
        "queue.add(p);\n        }",
        f"if (p.left > 0) queue.add(p); else p.score += 1 - par; }}queue.print(); {WAIT}",
    ),
    "draws remarks too": changed(
        *("int shot =", "int mood = dice.nextInt(100); int shot =", HITS),
        f'{HITS} if (Math.random() < 0.4) System.out.println("Cheered by " + mood);',
    ),
    "draws until it is in range": changed(
        f"int shot = {DRAW};", "int shot; do shot = dice.nextInt(201); while (shot < 50);"
    ),
    "draws again if it is too short": changed(
        f"{DRAW};", "dice.nextInt(201);\n while (shot < 50) shot = dice.nextInt(201);"
    ),
    "a space after the sign": changed(SIGNED, '(score > 0 ? "+ " : "- ") + Math.abs(score)'),
    "a player within an entry within a node": changed(
        *("{ Player player;", "{ Entry entry;", "node.player = p", "node.entry = new Entry(p)"),
        *(".player", ".entry.player", "Node head;"),
        "Node head; static class Entry { Player player; Entry(Player p) { player = p; } }",
    ),
    "draws by a remainder": changed(DRAW, "50 + Math.abs(dice.nextInt() % 151)"),
    "hits fractions of a yard": changed(
        *("int left,", "double left; int", "int away", "double away", f"int shot = {DRAW}"),
        *("double shot = 50 + 150 * dice.nextDouble()", '" + shot + "'),
        '" + String.format("%.1f", shot) + "',
    ),
    "scores in words": changed(SIGNED, 'Math.abs(score) + (score > 0 ? " arriba" : " abajo")'),
    "a column for each player": changed(
        FINAL,
        'for (Player p : players) System.out.printf("%8s |", p.name); System.out.print("\\nAll");'
        'for (Player p : players) System.out.printf("%8s |", signed(p.score));',
    ),
    "a leaderboard at each pause": changed("queue.print();", f"queue.print(); {SCORES_SO_FAR}"),
    "a total of strokes": changed(
        *("p.strokes++;", "p.strokes++; p.all++;", "int left,", "int all, left,"),
        *('" strokes");', '" strokes"); System.out.println("Strokes taken: " + p.all);'),
    ),
    "names the next apart": changed(
        *('"Order:"', '"Up next: " + head.player.name', "Node n = head;", "Node n = head.next;")
    ),
    "goes on only for a y": changed(WAIT, 'if (!keys.nextLine().equals("y")) System.exit(0);'),
    "asks to play again": changed(
        "round();",
        "String s; do { round(); players.forEach(p -> p.score = 0); do s = keys.nextLine();"
        'while (!s.equals("oui") && !s.equals("non")); } while (s.equals("oui"));',
    ),
    "a menu to load, play and quit": changed(
        "static void main(String[] args) throws Exception {",
        "static void main(String[] a) throws Exception { while (true) switch (keys.next()) {"
        'case "P": if (!holes.isEmpty()) round(); break; case "Q": return; case "L": load(); } }\n'
        "// Loads.\nstatic void load() throws Exception { players.clear(); holes.clear();",
        *("        round();\n", ""),
    ),
    "asks how many play": changed(
        "round();", "players = players.subList(0, Integer.parseInt(keys.nextLine())); round();"
    ),
    "plays in a thread": changed("round();", "new Thread(Golf::round).start();"),
}

WRONG = {
    "adds the shot": changed(MOVE, "p.left += shot;", kinds="subtraction", undecided="*"),
    "never moves the ball": changed(MOVE, "", kinds="subtraction", undecided="*"),
    "takes the shot off twice": after(HITS, MOVE, kinds="subtraction"),
    "prints another draw": changed('" + shot + "', f'" + ({DRAW}) + "', kinds="shot-unshown"),
    "draws once a hole": changed(
        *(f"int shot = {DRAW};", "", "int turns = 0;", f"int turns = 0, shot = {DRAW};"),
        kinds="not-random",
    ),
    "draws once for each player": changed(
        *(f"int shot = {DRAW};", "int shot = p.power;", "int left,", "int power, left,"),
        *(TEE, f"{TEE} p.power = {DRAW};", "int turns = 0;", "int turns = 0; queue.print();"),
        kinds="not-random",
    ),
    "skips the first line of both files": changed(
        *("while (names.has", "names.nextLine(); while (names.has", "while (course.has"),
        "course.nextLine(); while (course.has",
        kinds="left-out",
    ),
    "a range of its own": changed(DRAW, "40 + dice.nextInt(141)", kinds="range"),
    "does not tee again": changed(TEE, "if (p.strokes == 0) p.left = length;", kinds="tee"),
    "always the first length": changed(PLAY, "play(par, holes.get(0)[1]);", kinds="tee"),
    "always the first par": changed(PLAY, "play(holes.get(0)[0], length);", kinds="score"),
    "skips the first hole": changed("int h = 0", "int h = 1", kinds="hole-skipped"),
    "three holes always": changed("h < holes.size()", "h < 3", kinds="hole-skipped"),
    "one hole too many": changed("h < holes", "h <= holes", kinds="holes-stop", undecided="scores"),
    "no par in the heading": changed('": par " + par + ', "", kinds="heading"),
    "skips a heading line": changed(
        "while (names.has", "names.nextLine(); while (names.has", kinds="left-out"
    ),
    "another file": changed('"holes.txt"', '"course.txt"', kinds="other-file"),
    "another layout": changed('split(",")', 'split(" ")', kinds="other-file"),
    "length before par": changed(
        "(parts[0]), Integer.parseInt(parts[1])",
        "(parts[1]), Integer.parseInt(parts[0])",
        kinds="other-file",
    ),
    "no plus": changed(SIGNED, '"" + score', kinds="sign"),
    "two minuses": changed(SIGNED, '(score < 0 ? "-" : "+") + score', kinds="sign"),
    "no final scores": changed(FINAL, "", kinds="no-scores"),
    "right on the way, and wrong at the end": changed(
        *(FINAL, FINAL.replace("p.score", "p.score + 1"), PLAY, f"{PLAY} {FINAL}"), kinds="score"
    ),
    "no listing": changed("queue.print();", "", kinds="no-listing"),
    "lists at every turn": changed("% players.size()", "% 1", kinds="listing-time"),
    "lists only once": changed("% players.size() == 0", "== players.size()", kinds="listing-time"),
    "lists without the head": changed("Node n = head;", "Node n = head.next;", kinds="listing"),
    "lists in the file's order": changed(
        "queue.print();",
        "for (Player q : players) if (q.left > 0) System.out.println(q.name);",
        kinds="listing",
    ),
    "lists for ever": changed("; n = n.next)", "; )", kinds="listing", undecided="*"),
    "counts from 1": changed("p.strokes = 0;", "p.strokes = 1;", kinds="count"),
    "does not count the last shot": changed(
        "p.strokes++;", "if (p.left > 0) p.strokes++;", kinds="count"
    ),
    "counts everyone's turns": changed("p.strokes++;", "p.strokes = turns + 1;", kinds="count"),
    "joins the queue before it moves": changed(
        *(MOVE, f"if (shot < p.left) queue.add(p); {MOVE}"),
        *("queue.add(p);\n            } else", "} else"),
        kinds="order",
    ),
    "leaves the last player out": changed(
        "while (queue.head != null)", "while (queue.head.next != null)", kinds="lost-player"
    ),
    "a size that never goes up": changed(
        *("Node head;", "Node head; int size;", "(queue.head != null)", "(queue.size > 0)"),
        kinds="lost-player",
        undecided="*",
    ),
    "a size that never goes down": changed(
        *("Node head;", "Node head; int size;", "(queue.head != null)", "(queue.size > 0)"),
        *("node.player = p;", "node.player = p; size++;", "Player first ="),
        "if (head == null) return null; Player first =",
        kinds="queue-stop",
        undecided="*",
    ),
    "a tail that outlives its list": changed(
        *("Node head;", "Node head, tail;", "if (head == null ||"),
        "if (tail != null && p.away() <= tail.player.away()) { tail = tail.next = node; return; }"
        "if (tail == null) tail = node; if (head == null ||",
        kinds="lost-player",
    ),
    "nodes that hold only numbers": changed(
        *(
            "{ Player player;",
            "{ int seat;",
            "node.player = p",
            "node.seat = Golf.players.indexOf(p)",
        ),
        *(".player.", ".player().", "head.player;", "head.player();", "Node next;"),
        "Node next; Player player() { return Golf.players.get(seat); }",
        undecided="queue",
    ),
    "never reads par": changed("Integer.parseInt(parts[0])", "0", kinds="heading"),
    "finishes 50 yards short": changed("p.away() > 0", "p.away() > 50", kinds="lost-player"),
    "searches the players, and not the queue": changed(
        *("while (queue.head != null)", "while (players.stream().anyMatch(q -> q.left > 0))"),
        *("queue.remove()", "Collections.max(players, Comparator.comparing(Player::away))"),
        *("queue.add(p);\n            } else", "} else", "queue.print();"),
        "players.stream().filter(q -> q.left > 0).sorted((a, b) -> b.left - a.left)"
        ".forEach(q -> System.out.println(q.name));",
        kinds="no-queue",
    ),
}
