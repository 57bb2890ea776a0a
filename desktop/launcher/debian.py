"""Debian's and Ubuntu's packages, unpacked into a folder: no root, and no change to the system."""

import shutil
import subprocess
from pathlib import Path


def is_available() -> bool:
    """Whether this system has apt."""
    return bool(shutil.which("apt-get") and shutil.which("dpkg"))


def unpack(packages: list[str], scratch: Path) -> bool:
    """Unpack the packages into `scratch/files`, and say whether that worked."""
    if not _run(["apt-get", "download", *packages], scratch):
        # The system's package lists are empty or stale, so fetch private ones.
        for folder in ("lists/partial", "cache/archives/partial"):
            (scratch / folder).mkdir(parents=True)
        apt = ["apt-get", f"-oDir::State::Lists={scratch}/lists", f"-oDir::Cache={scratch}/cache"]
        _run([*apt, "update"], scratch)
        if not _run([*apt, "download", *packages], scratch):
            return False
    return all(_run(["dpkg", "-x", deb.name, "files"], scratch) for deb in scratch.glob("*.deb"))


def _run(command: list[str], folder: Path) -> bool:
    """Run a command quietly, and say whether it succeeded."""
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    return done.returncode == 0
