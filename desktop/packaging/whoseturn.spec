"""PyInstaller's recipe. `python3 start.py bundle` runs it, through bundle.py."""

import os
import sys
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
sys.path.append(str(HERE))

import contents

analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT / folder) for folder in ("desktop", "ui", "resources")],
    datas=contents.data_files(ROOT),
    hiddenimports=contents.modules(),
    excludes=contents.LEFT_OUT_MODULES,
    # The queue lesson shows this module's own source.
    module_collection_mode={"whoseturn.games.golf.priority_queue": "py"},
)
binaries = contents.needed_binaries(analysis.binaries)
archive = PYZ(analysis.pure)
icon = os.environ.get("WHOSETURN_ICON")
options = [("hash_seed=0", None, "OPTION")]  # a frozen Python ignores PYTHONHASHSEED
programs = [
    EXE(archive, analysis.scripts, options, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("whoseturn", False), ("whoseturn-cli", True))
]
folder = COLLECT(*programs, binaries, contents.needed_data(analysis.datas), name="whoseturn")
if sys.platform == "darwin":
    plist = {"CFBundleExecutable": "whoseturn", "LSBackgroundOnly": False}
    BUNDLE(folder, name="Whose Turn.app", icon=icon, bundle_identifier="whoseturn", info_plist=plist)
