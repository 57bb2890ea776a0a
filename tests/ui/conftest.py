import signal
import sys

import pytest

from tests.ui.user import User
from whoseturn_ui import app, startup


@pytest.fixture
def launch(qtbot):
    """Open the real window with a command line, and return somebody to use it."""
    users = []

    def launch(*arguments):
        hook, handler = sys.excepthook, signal.getsignal(signal.SIGINT)
        _, window = startup.open_window(app.parse([str(each) for each in arguments]))
        sys.excepthook = hook  # pytest-qt's, which fails the test
        signal.signal(signal.SIGINT, handler)
        qtbot.addWidget(window)
        users.append(User(qtbot, window))
        users[-1].activate()
        return users[-1]

    return launch


@pytest.fixture
def user(launch):
    return launch("--seed", 42)
