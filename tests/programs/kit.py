"""The JDK for the tests that need one, and small programs to run on it."""

import json
import os
from contextlib import closing

import pytest

from whoseturn.programs.java.building import build
from whoseturn.programs.java.jdk import NoJdkError, find_jdk
from whoseturn.programs.java.record import Act
from whoseturn.programs.java.runner import Job, Runner
from whoseturn.programs.java.source import Source


def jdk_or_skip():
    try:
        return find_jdk()
    except NoJdkError:
        if os.environ.get("WHOSETURN_NEEDS_JDK"):
            raise
        pytest.skip("there is no JDK, so Java programs are not compiled or marked")


def program(body, members=""):
    """Make a source whose `T#run()` has its body on line 3."""
    text = f"""import java.io.*; import java.nio.file.*; import java.util.*;
        import java.util.concurrent.*; class T {{ static void run() throws Exception {{
        {body}
        }} static void show(Object value) {{ System.out.print(value + " "); }} {members} }}"""
    return Source("T.java", text)


def quoted(path):
    return json.dumps(str(path))


def run(compiler, body, members="", seeds=(0,), **job):
    """Run some statements that the guard allows, once for each seed and in one JVM."""
    _, classes, refusal = build(compiler, [program(body, members)], is_watched=True)
    assert refusal is None
    with closing(Runner(compiler.jdk, classes)) as runner:
        return [runner.run(Job("T#run()", seed=seed, **job)) for seed in seeds]


def waits_of(outcome):
    """List the lines of output after which a program read the keyboard."""
    return [wait.output_line - 1 for wait in outcome.acts(Act.WAIT)]


def needs_jdk(compiler, version):
    if compiler.jdk.version < version:
        pytest.skip(f"this is Java {version}, and the JDK is older")
