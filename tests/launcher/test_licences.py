import re
import runpy
import zipfile
from importlib import metadata
from pathlib import Path

import pytest

from launcher import ROOT


@pytest.fixture
def licences(tmp_path, monkeypatch):
    """Fill a bundle's licences folder. pytest stands in for PyInstaller, which tests lack."""
    real = metadata.distribution
    monkeypatch.setattr(
        metadata, "distribution", lambda name: real(name.replace("pyinstaller", "pytest"))
    )
    script = runpy.run_path(str(Path(ROOT, "desktop", "packaging", "licences.py")))
    script["add_licences"](tmp_path)
    return tmp_path / "licences"


def test_the_bundle_has_every_file_that_its_directions_name_and_the_source_to_build_it(licences):
    directions = (licences / "README.txt").read_text("utf-8")
    named = set(re.findall(r"[\w-]+\.(?:txt|zip)", directions)) - {"NAME.txt", "python.txt"}
    assert {"GPL-3.txt", "LGPL-3.txt", "qt-third-party.txt"} <= named
    assert named <= {path.name for path in licences.iterdir()}
    with zipfile.ZipFile(licences / "whoseturn-source.zip") as source:
        assert "desktop/packaging/notices/qt-third-party.txt" in source.namelist()


def test_the_bundle_has_the_notices_of_the_code_by_others_inside_qt(licences):
    notices = (licences / "qt-third-party.txt").read_text("utf-8")
    for author in ("The FreeType Project", "Behdad Esfahbod", "Philip Hazel", "Unicode, Inc."):
        assert author in notices
    titles = re.findall(r"^(.+)\n-+$", notices, re.MULTILINE)
    assert set(re.findall(r'the same as for "(.+)", above', notices)) <= set(titles)
