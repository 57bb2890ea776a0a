"""The sample project, as a student changes it."""

from whoseturn.marking.checkup.sample import copy_sample

BUG = "        current.next = node;\n"


def mended(queue):
    return queue.replace(BUG, f"        node.next = current.next;\n{BUG}")


def change(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def right_project(parent):
    folder = copy_sample(parent)
    queue = folder / "PriorityQueue.java"
    queue.write_text(mended(queue.read_text()))
    return folder
