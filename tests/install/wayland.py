"""Weston in a window of the test's X display, so that real keys reach a Wayland program."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from widgets import output, wait


@contextmanager
def weston() -> Iterator[dict[str, str]]:
    """Gives the environment for a program that is to have Wayland and no X."""
    socket = Path(os.environ["XDG_RUNTIME_DIR"], "wayland-test")
    config = socket.with_name("weston.ini")
    config.write_text("[shell]\npanel-position=none\nstartup-animation=none\n"
                      "close-animation=none\nbackground-color=0xff808080\n")
    with subprocess.Popen(["weston", "--backend=x11-backend.so", "--use-pixman", "--fullscreen",
                           "--width=1366", "--height=768", f"--config={config}",
                           f"--socket={socket.name}", "--log=/dev/null"]) as compositor:
        try:
            wait(socket.exists, "Weston to start")
            # The pointer goes where screenshots do not show it.
            output("xdotool", "search", "--sync", "--onlyvisible", "--class", "weston",
                   "mousemove", 1365, 767)
            yield {"WAYLAND_DISPLAY": socket.name, "GDK_BACKEND": "wayland", "DISPLAY": ""}
        finally:
            compositor.terminate()
