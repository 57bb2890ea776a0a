"""Model-written answers to the race, right and wrong, with the kinds of fault that each has."""

from tests.marking.second_class import Case


def changed(style, *texts, kinds="", undecided="", says=""):
    """Make a case from old and new texts in turn. Its `fails` are kinds of fault."""
    changes = tuple(zip(texts[::2], texts[1::2], strict=True))
    return Case(f"{style}_race", changes, kinds, undecided, says)


def plain(*texts, **expected):
    return changed("plain", *texts, **expected)


def announcing(code, **expected):
    """Replace the plain announcement by code that knows the winner `w` and the loser `l`."""
    known = "String w = total1 > total2 ? name1 : name2, l = total1 > total2 ? name2 : name1;"
    return plain(ANNOUNCES, known + code.replace("say(", "System.out.println("), **expected)


def choosing(test, *texts, **expected):
    return plain('in.next().startsWith("y")', test, *texts, **expected)


FOUR = "while (total1 <= 30 && total2 <= 30)"
FIVE = "while (total1 <= finish && total2 <= finish)"
CLASS = "public class RedLight {"
DICE = "Random dice = new Random();"
TOTALS = "int total1 = 0, total2 = 0;"
FIRST_MOVES = "total1 += dice.nextInt(max1) + 1;"
SECOND_MOVES = "total2 += dice.nextInt(max2) + 1;"
ANNOUNCES = """if (total1 > total2) System.out.println(name1 + " wins!");
        else if (total2 > total1) System.out.println(name2 + " wins!");
        else System.out.println("It's a tie!");"""
REGULAR = "PlayGame(first, firstSteps, second, secondSteps);"
CUSTOM = "PlayGame(first, firstSteps, second, secondSteps, in.nextInt());"
LONGER = "String name1, int max1, String name2, int max2, int finish"
SCANNER = "Scanner in = new Scanner(System.in);"
PANE = "javax.swing.JOptionPane"
FIELD_TOTALS = (TOTALS, "", CLASS, f"{CLASS} static {TOTALS}")
AGAIN = (
    SCANNER,
    f"{SCANNER} do {{",
    f"{CUSTOM}\n        }}",
    f'{CUSTOM} }} }} while (in.next().equals("again"));',
)

RIGHT = {
    "plain": plain(),
    "objects and static totals": changed("object"),
    "dialogs": changed("dialog"),
    "a menu in Spanish": changed("menu"),
    "dice made in main": plain(
        DICE, "", CLASS, f"{CLASS} static Random dice;", SCANNER, f"{SCANNER} dice = new Random();"
    ),
    "an object that needs an argument": plain(
        *(
            "static void PlayGame",
            "void PlayGame",
            " PlayGame(first",
            " new RedLight(1).PlayGame(first",
        ),
        *(CLASS, f"{CLASS} RedLight(int size) {{}}"),
    ),
    "the finish line first": plain(
        *(LONGER, "int finish, String name1, int max1, String name2, int max2"),
        *(CUSTOM, "PlayGame(in.nextInt(), first, firstSteps, second, secondSteps);"),
    ),
    "steps counted down from the most": plain(
        "dice.nextInt(max1) + 1", "max1 - dice.nextInt(max1)"
    ),
    "steps by remainder": plain("dice.nextInt(max1)", "Math.abs(dice.nextInt() % max1)"),
    "steps by rounding": plain("dice.nextInt(max2)", "Math.round(Math.random() * (max2 - 1))"),
    "a zero is drawn again": plain(
        FIRST_MOVES, "int s; do { s = dice.nextInt(max1 + 1); } while (s == 0); total1 += s;"
    ),
    "one step at a time": plain(
        FIRST_MOVES, "for (int s = dice.nextInt(max1); s >= 0; s--) total1++;"
    ),
    "a tie is run off": plain(FOUR, FOUR[:-1] + " || total1 == total2)"),
    "a key each turn": plain(SECOND_MOVES, f"{SECOND_MOVES} new Scanner(System.in).next();"),
    "a red light stops both": plain(
        FIRST_MOVES, f"if (dice.nextInt(4) == 0) continue; {FIRST_MOVES}"
    ),
    "the seed is the clock": plain("new Random()", "new Random(System.currentTimeMillis())"),
    "beats": announcing('say(w + " beats " + l);'),
    "a table of places": announcing('say("1. " + w); say("2. " + l);'),
    "a word for the loser": announcing('say("*** " + w + " ***"); say("Bad luck, " + l);'),
    "a cheer by chance": announcing('say("Yay Wow Bravo Ole".split(" ")[dice.nextInt(4)] + w);'),
    "all printed at the end": plain(
        *(
            TOTALS,
            f'{TOTALS} String log = "";',
            "System.out.println(name",
            "System.out.println(log + name",
        ),
        *(SECOND_MOVES, f'{SECOND_MOVES} log += (total1 > total2 ? name1 : name2) + " leads\\n";'),
    ),
    "main prints the winner from a field": plain(
        *(
            ANNOUNCES,
            "best = total1 > total2 ? name1 : name2;",
            CLASS,
            f"{CLASS} static String best;",
        ),
        *(f"{CUSTOM}\n        }}", f"{CUSTOM} }} System.out.println(best);"),
    ),
    "plays again": plain(*AGAIN),
    "asks whether to stop": plain(
        f"{CUSTOM}\n        }}", f"{CUSTOM} }} in.nextLine(); in.nextLine().charAt(0);"
    ),
    "a confirm dialog": choosing(f'{PANE}.showConfirmDialog(null, "30?") == {PANE}.YES_OPTION'),
    "an option dialog": choosing(
        f'{PANE}.showOptionDialog(null, "", "", 0, 0, null, new String[] {{"A", "B"}}, "A") == 1'
    ),
    "true or false": choosing("in.nextBoolean()"),
    "a phrase": choosing('(in.nextLine() + in.nextLine()).equals("the usual")'),
    "an enum": choosing(
        "Game.valueOf(in.next()) == Game.USUAL", CLASS, f"{CLASS} enum Game {{ USUAL, OWN }}"
    ),
    "thirty means regular": choosing(
        "(line = in.nextInt()) == 30",
        SCANNER,
        f"{SCANNER} int line;",
        "secondSteps, in.nextInt()",
        "secondSteps, line",
    ),
    "the choice comes first": choosing(
        "usual", SCANNER, f"{SCANNER} boolean usual = in.next().charAt(0) == 'R';"
    ),
    "a name and steps on one line": plain(
        *(
            "String first = in.next();",
            'String[] both = in.nextLine().split(" "); String first = both[0];',
        ),
        *("firstSteps = in.nextInt()", "firstSteps = Integer.parseInt(both[1])"),
    ),
    "steps kept within bounds": plain("Steps = in.nextInt()", "Steps = Math.min(in.nextInt(), 3)"),
    "in a thread": plain(
        *(CLASS, "public class RedLight implements Runnable {"),
        *(SCANNER, f"new Thread(new RedLight()).start(); }} public void run() {{ {SCANNER}"),
    ),
    "two mains": plain(
        CLASS, f"class Hello {{ public static void main(String[] a) {{}} }} {CLASS}"
    ),
    "a tie is played again": plain(
        'else System.out.println("It\'s a tie!");', "else PlayGame(name1, max1, name2, max2);"
    ),
    "steps from a menu": plain(
        "int firstSteps = in.nextInt();",
        'String r = in.next(); int firstSteps = r.equals("safe") ? 2 : r.equals("wild") ? 9 : 4;',
    ),
    "Enter to begin": plain(
        "void main(String[] args)",
        "void main(String[] args) throws Exception",
        SCANNER,
        SCANNER + " System.in.read();",
        "String first = in.next()",
        "String first = in.nextLine()",
    ),
    "one letter is read": choosing(
        "System.in.read() == 'y'",
        "void main(String[] args)",
        "void main(String[] args) throws Exception",
    ),
    "a line of 50 to 99": plain(
        CUSTOM,
        'int n = in.nextInt(); while (n < 50 || n > 99) { System.out.println("no"); '
        "n = in.nextInt(); } PlayGame(first, firstSteps, second, secondSteps, n);",
    ),
    "the line is set in main": plain(
        "<= 30", "<= LINE", CLASS, CLASS + " static int LINE;", SCANNER, SCANNER + " LINE = 30;"
    ),
    "totals are reset in main": plain(
        *FIELD_TOTALS,
        *AGAIN,
        'System.out.print("A regular',
        'total1 = total2 = 0; System.out.print("A regular',
    ),
    "totals in a map": plain(
        TOTALS,
        "java.util.Map<String,Integer> m = new java.util.HashMap<>(); m.put(name1,0); "
        "m.put(name2,0);",
        FIRST_MOVES,
        "m.merge(name1, dice.nextInt(max1)+1, Integer::sum);",
        SECOND_MOVES,
        "m.merge(name2, dice.nextInt(max2)+1, Integer::sum);",
        "total1",
        "m.get(name1)",
        "total2",
        "m.get(name2)",
    ),
    "moves in a lambda": plain(
        TOTALS,
        "int[] t = new int[2], m = {max1,max2};",
        FIRST_MOVES,
        "java.util.stream.IntStream.range(0,2).forEach(i -> t[i] += dice.nextInt(m[i])+1);",
        SECOND_MOVES,
        "",
        "total1",
        "t[0]",
        "total2",
        "t[1]",
    ),
    "a word for a far loser": announcing(
        'int d=Math.abs(total1-total2); say(name1+" "+total1+" - "+name2+" "+total2); '
        'if(d==1) say("Photo finish! "+name1+" and "+name2+" were close"); '
        'if (d>10) say(l+" was left in the dust"); say(w+" wins");'
    ),
    "a picture of the track": announcing(
        'say(name1+"|"+"=".repeat(total1)+">"+" ".repeat(Math.max(0,30-total1))+"|"); '
        'say(name2+"|"+"=".repeat(total2)+">"+" ".repeat(Math.max(0,30-total2))+"|"); '
        'say(w+" wins");'
    ),
    "who crossed": announcing(
        'say(name1+" "+total1+(total1>30?" (crossed)":" (short)")); '
        'say(name2+" "+total2+(total2>30?" (crossed)":" (short)")); say(w+" wins");'
    ),
    "exits at once": announcing("say(w); System.exit(0);"),
}

WRONG = {
    "stops on thirty": plain("<= 30", "< 30", kinds="on-the-line", says="over 30"),
    "stops on the line": plain("<= finish", "< finish", kinds="overload-on-the-line"),
    "both stop on the line": plain(" <= ", " < ", kinds="on-the-line", says="same slip"),
    "one stops on the line": changed(
        "menu", "Math.max(a.total, ", "Math.max(a.total + 1, ", kinds="on-the-line"
    ),
    "runs to fifty": plain("<= 30", "<= 50", kinds="other-line", says="to 50"),
    "ignores the line": plain(FIVE, FOUR, kinds="overload-line"),
    "half ignores the line": plain("total2 <= finish", "total2 <= 30", kinds="overload-end"),
    "waits for both": plain(FOUR, FOUR.replace("&&", "||"), kinds="race-end"),
    "watches one runner": plain(FOUR, "while (total1 <= 30)", kinds="race-end"),
    "no last turn": plain(FIRST_MOVES, f"{FIRST_MOVES} if (total1 > 30) break;", kinds="race-end"),
    "a head start": plain("total2 = 0", "total2 = 1", kinds="race-end", says="starts on 1"),
    "no loop": plain(FOUR, "if (true)", kinds="step-draw"),
    "never starts": plain(FOUR, "while (total1 > 30 || total2 > 30)", kinds="step-draw"),
    "steps from zero": changed(
        "dialog", "nextInt(1, ", "nextInt(0, ", kinds="step-range", says="0 to 5"
    ),
    "no plus one": plain(") + 1;", ");", kinds="step-range", says="0 to 4"),
    "never the most": changed("dialog", "s2 + 1", "s2", kinds="step-range", says="1 to 4"),
    "one too many": changed("menu", "nextInt(maximo)", "nextInt(maximo + 1)", kinds="step-range"),
    "one speed for both": plain("nextInt(max2)", "nextInt(max1)", kinds="step-range"),
    "a die of six": plain(
        "nextInt(max1)", "nextInt(6)", "nextInt(max2)", "nextInt(6)", kinds="step-range"
    ),
    "drawn once": plain(
        FIRST_MOVES,
        "total1 += a;",
        SECOND_MOVES,
        "total2 += b;",
        TOTALS,
        f"{TOTALS} int a = dice.nextInt(max1) + 1, b = dice.nextInt(max2) + 1;",
        kinds="step-draw",
    ),
    "not random": plain("dice.nextInt(max2) + 1", "max2", kinds="step-draw"),
    "the cast comes too soon": plain(
        "dice.nextInt(max1)",
        "(int) Math.random() * max1",
        "dice.nextInt(max2)",
        "(int) Math.random() * max2",
        kinds="step-range",
    ),
    "both steps to one total": plain("total2 +=", "total1 +=", kinds="winner"),
    "fixed seed": plain("new Random()", "new Random(42)", kinds="same-race"),
    "never adds up": plain(" += ", " = ", kinds="no-race", undecided="overload", says="endless"),
    "a tie crashes": announcing("say(w + 1 / (total1 - total2));", kinds="game-stop", says="zero"),
    "first across wins": changed("dialog", "t1 > t2 ?", "t1 > steps ?", kinds="winner"),
    "loser is named": changed("dialog", "t1 > t2 ?", "t1 < t2 ?", kinds="winner"),
    "loser amid chatter": changed(
        "menu", "a.total > b.total ?", "a.total < b.total ?", kinds="winner"
    ),
    "always the first": plain('name2 + " wins', 'name1 + " wins', kinds="winner"),
    "a number for a name": announcing('say(total1 > total2 ? "No. 1" : "No. 2");', kinds="winner"),
    "only the totals": announcing("say(name1 + total1 + name2 + total2);", kinds="winner"),
    "returned and not printed": changed("dialog", 'winner + " wins"', '"Bye"', kinds="winner"),
    "the loser comes first": announcing('say(l + " beats " + w);', undecided="play-game overload"),
    "totals are not reset": plain(*FIELD_TOTALS, *AGAIN, kinds="race-end", says="second game"),
    "another name": plain(
        f"PlayGame({LONGER}",
        f"PlayGame2({LONGER}",
        CUSTOM,
        CUSTOM.replace("Game", "Game2"),
        kinds="overload-name",
    ),
    "no overload": plain(
        f"PlayGame({LONGER})",
        f"unused({LONGER}, int more)",
        CUSTOM,
        "",
        'in.next().startsWith("y")',
        "true",
        kinds="no-overload choice",
    ),
    "no branch": plain("} else {", "", kinds="choice"),
    "no else": plain("} else {", "} {", kinds="choice", says="both games"),
    "one call": plain(CUSTOM, f"in.nextInt(); {REGULAR}", kinds="choice"),
    "compares with ==": choosing('in.next() == "yes"', kinds="choice", says="use equals"),
    "the name is swallowed": plain(
        "second = in.next()", "second = in.nextLine()", kinds="answers", says="nextLine"
    ),
    "the choice is swallowed": choosing(
        'in.nextLine().equals("y")', kinds="choice", says="nextLine"
    ),
    "the swallowed choice crashes": choosing("in.nextLine().charAt(0) == 'y'", kinds="main-stop"),
    "one player twice": plain(REGULAR, REGULAR.replace("second,", "first,"), kinds="answers"),
    "steps swapped": plain(
        REGULAR, "PlayGame(first, secondSteps, second, firstSteps);", kinds="answers"
    ),
    "the line is not passed": plain(
        "secondSteps, in.nextInt());", "secondSteps, 30); in.nextInt();", kinds="answers"
    ),
    "the line is passed as steps": plain(
        CUSTOM, "PlayGame(first, in.nextInt(), second, firstSteps, secondSteps);", kinds="answers"
    ),
    "closes the keyboard": plain(
        "} else {", "} else { in.close();", kinds="main-stop", says="closed"
    ),
    "asks nothing": plain("in.nextInt()", "4", "in.next()", '"you"', kinds="no-questions"),
    "plays nothing": plain(REGULAR, "", CUSTOM, "", kinds="no-questions"),
    "a mark beside one name": announcing(
        'say(name1+" "+total1+(total1>total2?" <- champion":"")); '
        'say(name2+" "+total2+(total2>total1?" <- champion":""));',
        undecided="play-game overload",
    ),
    "totals in a new record": plain(
        TOTALS,
        "P p = new P(0,0);",
        CLASS,
        CLASS + " record P(int a,int b){}",
        FIRST_MOVES,
        "p = new P(p.a()+dice.nextInt(max1)+1, p.b()+dice.nextInt(max2)+1);",
        SECOND_MOVES,
        "",
        "total1",
        "p.a()",
        "total2",
        "p.b()",
    ),
    "loser under a picture": announcing(
        'say(name1+"|"+"=".repeat(total1)+">"+" ".repeat(Math.max(0,30-total1))+"|"); '
        'say(name2+"|"+"=".repeat(total2)+">"+" ".repeat(Math.max(0,30-total2))+"|"); '
        'say(l+" wins");',
        kinds="winner",
    ),
    "one total is not added to": plain("total2 +=", "total2 =", kinds="winner"),
    "the overload calls the other": plain(
        "int finish) {",
        "int finish) { if (true) { PlayGame(name1,max1,name2,max2); return; }",
        kinds="overload-line",
    ),
    "must land on the line": plain(FOUR, "while (total1 != 30 && total2 != 30)", kinds="race-end"),
    "a parameter of its own": plain(
        "int max2) {",
        "int max2, Random r) {",
        REGULAR,
        REGULAR.replace(");", ", null);"),
        undecided="play-game questions",
    ),
    "both programs in one main": plain(
        'System.out.print("A regular',
        REGULAR + 'System.out.print("A regular',
        undecided="questions",
    ),
    "fixed seed in a field": plain(
        DICE, "", CLASS, CLASS + " static Random dice = new Random(7);", kinds="same-race"
    ),
    "the overload for both": plain(REGULAR, REGULAR.replace(");", ", 30);"), kinds="choice"),
    "the line is swallowed": plain(
        "secondSteps, in.nextInt()",
        "secondSteps, Integer.parseInt(in.nextLine())",
        kinds="main-stop",
    ),
    "no choice is valid": plain(
        'System.out.print("A regular game? ");',
        'String a = in.next(); while (!a.equals("y") || !a.equals("n")) { '
        'System.out.println("again"); a = in.next(); }',
        undecided="questions",
    ),
}
