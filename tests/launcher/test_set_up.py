import io
import os
import shutil
import site
import subprocess
import sys

import pytest

from launcher import LaunchError, commands, environment, install
from tests.support import ROOT, write
from whoseturn_ui.start import system_libraries
from whoseturn_ui.start.display import has_display

linux = pytest.mark.skipif(sys.platform != "linux", reason="is about Linux")


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text("[project]")
    for module in (environment, install):
        monkeypatch.setattr(module, "ROOT", str(tmp_path))
    return tmp_path


def set_up(monkeypatch, pip):
    """Prepare an environment for real, but for pip, whose exit status `pip()` gives."""

    def call(_environment, command, quiet=False):
        return pip() if "pip" in command else 0

    monkeypatch.setattr(install, "_call", call)
    return commands.prepare("app")


def test_a_finished_set_up_is_not_done_again(checkout, monkeypatch):
    set_up(monkeypatch, lambda: 0)
    assert set_up(monkeypatch, lambda: pytest.fail("pip ran again")).has("app")


@pytest.mark.parametrize("status", [1, -9])
def test_an_interrupted_install_is_thrown_away_and_done_again(checkout, monkeypatch, status):
    with pytest.raises(LaunchError, match="run the same command again"):
        set_up(monkeypatch, lambda: status)
    (checkout / ".venv" / "half-a-package").mkdir()
    assert set_up(monkeypatch, lambda: 0).has("app")
    assert not (checkout / ".venv" / "half-a-package").exists()


def test_changed_requirements_are_noticed(checkout, monkeypatch):
    set_up(monkeypatch, lambda: 0)
    (checkout / "pyproject.toml").write_text("[project]\ndependencies = ['more']")
    assert not environment.Environment().has("app")


def test_a_checkout_that_cannot_be_written_gets_an_environment_in_the_cache(checkout, monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", str(checkout / "cache"))
    assert environment.Environment().folder == str(checkout / ".venv")
    # Permissions do not stop an administrator, and a file in the folder's place stops anybody.
    shutil.rmtree(checkout / ".venv")
    (checkout / ".venv").touch()
    assert environment.Environment().folder.startswith(str(checkout / "cache"))


def test_python_finds_a_checkout_whose_name_is_not_ascii(checkout, monkeypatch):
    source = str(checkout / "Zoë's turn, 李明" / "desktop")
    packages = checkout / ".venv" / "Lib" / "site-packages"

    def pip():
        os.makedirs(source)
        packages.mkdir(parents=True, exist_ok=True)
        write(packages / "_editable_impl_whoseturn.pth", source)
        return 0

    set_up(monkeypatch, pip)
    assert (packages / "_editable_impl_whoseturn.pth").read_bytes().isascii()
    monkeypatch.setattr(sys, "path", list(sys.path))
    site.addsitedir(str(packages))
    assert source in sys.path


def test_a_redirected_message_keeps_a_name_that_windows_1252_lacks(monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", output)
    monkeypatch.setattr(commands, "set_shortcut", lambda wanted: "李明")
    assert commands.main(["shortcut", "--remove"]) == 0
    assert output.buffer.getvalue().decode().strip() == "Removed 李明"


def test_the_readme_gives_the_download_that_the_launcher_announces():
    assert f"about {install.DOWNLOAD_MEGABYTES} MB" in (ROOT / "README.md").read_text("utf-8")


def test_without_a_display_the_windows_options_go_to_the_terminal():
    command = commands._for_terminal(["--players", "a.csv", "--name-column", "2"])
    assert command == ["golf", "--players=a.csv", "--name-column=2"]


def test_the_launcher_needs_only_the_standard_library():
    folders = [str(ROOT / "desktop"), str(ROOT / "ui")]
    program = f"import sys; sys.path[:0] = {folders}; import launcher.commands, launcher.install"
    assert subprocess.call([sys.executable, "-S", "-c", program]) == 0


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libEGL.so.1", "libegl1"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_library_is_traced_to_its_debian_package(library, package):
    assert system_libraries.debian_package(library) == package


def test_elsewhere_the_advice_is_one_install_command(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda program: program == "dnf")
    advice = system_libraries.advice(["libxcb-cursor.so.0"])
    assert "sudo dnf install 'libxcb-cursor.so.0()(64bit)'" in advice


@linux
def test_without_a_display_the_window_says_so_instead_of_aborting(monkeypatch):
    for variable in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(variable, raising=False)
    assert not has_display()
    done = subprocess.run([sys.executable, "-m", "whoseturn_ui"], capture_output=True, text=True)
    assert done.returncode == 1
    assert "no display" in done.stderr


@linux
def test_the_launcher_can_be_double_clicked():
    assert os.access(ROOT / "start.py", os.X_OK)
