import sys

import pytest

from launcher import LaunchError, commands
from whoseturn_ui.start import obstacle, system_libraries
from whoseturn_ui.start.display import platform_plugins

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="is about X11 and Wayland")


@pytest.fixture(autouse=True)
def wayland_with_x11(tmp_path, monkeypatch):
    for variable in ("QT_QPA_PLATFORM", "XDG_SESSION_TYPE", "WAYLAND_SOCKET"):
        monkeypatch.delenv(variable, raising=False)
    (tmp_path / "wayland-0").touch()
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    monkeypatch.setenv("DISPLAY", ":0")


@pytest.mark.parametrize(
    ("variables", "plugins"),
    [
        ({}, ["wayland", "xcb"]),
        ({"DISPLAY": ""}, ["wayland"]),
        ({"WAYLAND_DISPLAY": "gone"}, ["xcb"]),
        ({"QT_QPA_PLATFORM": "xcb;wayland"}, ["xcb", "wayland"]),
        ({"QT_QPA_PLATFORM": "xcb", "DISPLAY": ""}, []),
        ({"QT_QPA_PLATFORM": "offscreen:size=800x600"}, ["offscreen"]),
    ],
)
def test_the_plugins_come_in_qts_order(monkeypatch, variables, plugins):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert platform_plugins() == plugins


@pytest.mark.parametrize("lacking", [["xcb"], ["wayland"], ["wayland", "xcb"]])
def test_the_window_starts_if_either_plugin_has_its_libraries(monkeypatch, lacking):
    missing = {plugin: [f"lib{plugin}-cursor.so.0"] for plugin in lacking}
    monkeypatch.setattr(obstacle, "_loads", lambda _, plugin: plugin not in missing)
    monkeypatch.setattr(system_libraries, "missing", lambda _, plugin, __: missing[plugin])
    assert bool(obstacle.obstacle()) == (len(lacking) == 2)


@pytest.mark.parametrize(("lacking", "used"), [("xcb", "wayland"), ("wayland", "xcb")])
def test_the_launcher_prepares_a_plugin_whose_libraries_can_be_had(monkeypatch, lacking, used):
    def prepare(extra, plugin=""):
        if plugin == lacking:
            raise LaunchError("its libraries are missing")
        return plugin

    monkeypatch.setattr(commands, "prepare", prepare)
    assert commands.prepare_for_window("app") == used
