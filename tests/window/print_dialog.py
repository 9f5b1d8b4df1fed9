"""Open the print dialog, and read back the files that come out of it."""

import json
import re
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from driver import App, Widget, wait
from widgets import output


def open_for_match(app: App, match: Mapping[str, Any]) -> Widget:
    """Start the program on a match, and return its print dialog."""
    (app.home / "party.json").write_text(json.dumps(match))
    app.start("party.json")
    app.find(re.compile(re.escape(match["bowlers"][-1]["name"])))
    app.key("ctrl+p")
    return app.window("Print")


def accept_file_name(app: App, title: str) -> None:
    """Take the name offered by the file chooser, which GTK 4.8 never reports as active."""
    wait(lambda: title in subprocess.getoutput("xdotool getactivewindow getwindowname"))
    chooser = next(window for window in app.windows() if window.name == title)
    app.find(role="text", within=chooser, state="focused")
    app.key("Return")


def read_pdf(path: Path) -> str:
    """Its facts and its text, once it is whole."""
    wait(lambda: path.exists() and b"%%EOF" in path.read_bytes()[-8:], path.name)
    return output("pdfinfo", path) + output("pdftotext", "-layout", path, "-")


def export(app: App, name: str) -> str:
    """Export the sheet as a PDF, for which this name must be offered, and read it."""
    app.key("ctrl+s")
    accept_file_name(app, "Export as PDF")
    return read_pdf(app.home / f"{name}.pdf")
