"""Pointing a copy of a program at our stand-ins, so that it runs unattended and repeatably.

Its dice are seeded, its files are in the scratch folder, its dialogs use the terminal, and it can
end without ending Java.
"""

import re

from whoseturn.programs.java.edits import Edit, pass_through, replace
from whoseturn.programs.java.file_use import path_edits, uses_disk
from whoseturn.programs.java.tree import CALLS, CLASSES, NAMES, Node, find_in

CLOCK = "whoseturn.Clock"
CONSOLE = "whoseturn.Console"
DICE = "whoseturn.Dice"
DISK = "whoseturn.Disk"
PROCESSES = "whoseturn.Processes"
STAND_IN_CLASSES = (CLOCK, CONSOLE, DICE, DISK, PROCESSES)
RANDOM = "java.util.Random"
SPLITTABLE = "java.util.SplittableRandom"

# Each table is keyed by the start of a symbol.
STATIC_METHODS = {
    "java.lang.Thread#sleep(": f"{CLOCK}.sleep",
    "java.lang.System#currentTimeMillis(": f"{CLOCK}.currentTimeMillis",
    "java.lang.System#nanoTime(": f"{CLOCK}.nanoTime",
    "java.lang.System#exit(": f"{PROCESSES}.exit",
    "java.lang.System#console(": f"{CONSOLE}.console",
    "java.lang.IO#readln(": f"{CONSOLE}.readln",
    "javax.swing.JOptionPane#showMessageDialog(": f"{CONSOLE}.showMessageDialog",
    "javax.swing.JOptionPane#showInputDialog(": f"{CONSOLE}.showInputDialog",
    "javax.swing.JOptionPane#showConfirmDialog(": f"{CONSOLE}.showConfirmDialog",
    "javax.swing.JOptionPane#showOptionDialog(": f"{CONSOLE}.showOptionDialog",
    "java.lang.ClassLoader#getSystemResource(": f"{DISK}.getSystemResource",
    "java.lang.ClassLoader#getSystemResourceAsStream(": f"{DISK}.getSystemResourceAsStream",
    "java.lang.Math#random(": f"{DICE}.random",
    "java.lang.StrictMath#random(": f"{DICE}.random",
    "java.util.Collections#shuffle(java.util.List)": f"{DICE}.shuffle",
    "java.util.UUID#randomUUID(": f"{DICE}.randomUUID",
    "java.util.concurrent.ThreadLocalRandom#current(": f"{DICE}.current",
    "java.util.random.RandomGenerator#getDefault(": f"{DICE}.create",
    "java.util.random.RandomGenerator#of(": f"{DICE}.create",
}
CONSTRUCTORS = {
    f"{RANDOM}#<init>(": f"{DICE}.create",
    f"{SPLITTABLE}#<init>()": f"{DICE}.splittable",
}
WHOLE_CALLS = {
    "java.io.FileOutputStream#<init>(java.io.FileDescriptor)": f"{CONSOLE}.screen()",
    "java.io.FileInputStream#<init>(java.io.FileDescriptor)": f"{CONSOLE}.keyboard()",
    "java.util.random.RandomGeneratorFactory#create()": f"{DICE}.create()",
}
# The object that one of these is called on is swapped for another.
RECEIVERS = {
    "java.util.concurrent.TimeUnit#sleep(": f"{CLOCK}.in",
    "java.lang.Thread#start(": f"{PROCESSES}.counted",
    "java.lang.Runtime#exit(": f"{PROCESSES}.of",
    "java.lang.Runtime#halt(": f"{PROCESSES}.of",
}
WHOLE_CLASSES = {
    "java.io.Console": CONSOLE,
    "java.security.SecureRandom": DICE,
    "java.util.concurrent.ThreadLocalRandom": f"{DICE}.Ranges",
}

STARTS_COMMAND = ("java.lang.ProcessBuilder#start(", "java.lang.Runtime#exec(")
NAMES_COMMAND = ("java.lang.ProcessBuilder#<init>(", "java.lang.ProcessBuilder#command(")
CLEARS_OR_PAUSES = re.compile(
    r"(?i)(cmd(\.exe)? /c |(/usr)?(/bin/)?(ba)?sh -c |tput |(/usr)?/bin/)?"
    r"(cls|clear|pause( ?> ?nul)?|read( -\w+| \d+)*)"
)


def stand_ins_of(file: Node, *, is_watched: bool) -> dict[Node, list[Edit]]:
    """Give the edits for each node of a resolved file that has a stand-in, outer nodes first."""
    imported = {node for line in file.parts("IMPORT") for node in line.nodes}
    fakes_commands = _only_clears_or_pauses(file)
    found = {}
    for node in file.with_made_up():
        if node.kind in CLASSES:
            found[node] = _for_subclass(node)
        elif not node.is_written or node in imported:
            continue
        elif is_watched and node.owner == SPLITTABLE and node.kind in NAMES + CALLS:
            # No script could settle the real one. A bot keeps it, since its games depend on it.
            found[node] = replace(node, f"{DICE}.Ranges") if node.symbol == SPLITTABLE else []
        elif node.kind in NAMES and node.symbol in WHOLE_CLASSES:
            found[node] = replace(node, WHOLE_CLASSES[node.symbol])
        elif node.kind in CALLS and node.symbol.startswith(STARTS_COMMAND) and fakes_commands:
            found[node] = _for_receiver(node, f"{PROCESSES}.of")
        elif node.kind in CALLS:
            found[node] = _for_call(node)
    return {node: edits for node, edits in found.items() if edits}


def _for_call(call: Node) -> list[Edit]:
    """List the edits that a call, a `new` or a method reference needs."""
    if call.kind != "MEMBER_REFERENCE" and call.symbol in WHOLE_CALLS and not call.is_super:
        return replace(call, WHOLE_CALLS[call.symbol])
    if uses_disk(call):
        return path_edits(call)
    if call.kind == "MEMBER_REFERENCE":
        return _for_reference(call)
    if call.kind == "NEW_CLASS":
        maker = _stand_in(call, CONSTRUCTORS)
        return [Edit(call.start, call.children[0].end, maker)] if maker else []
    if method := _stand_in(call, STATIC_METHODS):
        return replace(call.callee, method)
    return _for_receiver(call, _stand_in(call, RECEIVERS))


def _for_reference(reference: Node) -> list[Edit]:
    """Point a method reference, such as `Math::random`, at a stand-in."""
    method = _stand_in(reference, STATIC_METHODS) or _stand_in(reference, CONSTRUCTORS)
    if reference.symbol == "java.lang.Thread#start()" and reference.text == "Thread::start":
        method = f"{PROCESSES}.start"
    owner, _, name = method.rpartition(".")
    return replace(reference, f"{owner}::{name}") if method else []


def _for_receiver(call: Node, method: str) -> list[Edit]:
    """Pass the object that a method is called on through a stand-in's method, if there are both."""
    receiver = call.receiver
    if not method or receiver is None or receiver.name == "super":
        return []
    return pass_through(receiver, method)


def _for_subclass(declared: Node) -> list[Edit]:
    """Have a class that extends `Random` extend our dice."""
    parents = [each for each in declared.parts(*NAMES) if each.symbol == RANDOM]
    return replace(parents[0], DICE) if parents else []


def _stand_in(call: Node, table: dict[str, str]) -> str:
    """Look a call up in a table, and return "" if it is not there."""
    return next((text for start, text in table.items() if call.symbol.startswith(start)), "")


def _only_clears_or_pauses(file: Node) -> bool:
    """Whether every command in a file seems to be such as `cmd /c cls`.

    A wrong guess does no harm, since the stand-in starts nothing.
    """
    for call in file.find(*CALLS):
        if call.symbol.startswith(NAMES_COMMAND + STARTS_COMMAND) and call.arguments:
            # The command may be chosen by the system, or be kept in a variable.
            words = _quoted_in(call.arguments) or _quoted_in([file])
            if not any(map(CLEARS_OR_PAUSES.fullmatch, [" ".join(words), *words])):
                return False
    return True


def _quoted_in(trees: list[Node]) -> list[str]:
    """List the quoted texts in some trees."""
    return [each.text.strip('"') for each in find_in(trees, "STRING_LITERAL")]
