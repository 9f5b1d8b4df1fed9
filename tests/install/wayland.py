"""Weston in a window of the test's X display, so that real keys reach a Wayland program."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from widgets import wait


@contextmanager
def weston() -> Iterator[dict[str, str]]:
    """Gives the environment for a program that is to have Wayland and no X."""
    name = "wayland-test"
    with subprocess.Popen(["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config",
                           "--width=1340", "--height=740", f"--socket={name}",
                           "--log=/dev/null"]) as compositor:
        try:
            wait(Path(os.environ["XDG_RUNTIME_DIR"], name).exists, "Weston to start")
            yield {"WAYLAND_DISPLAY": name, "GDK_BACKEND": "wayland", "DISPLAY": ""}
        finally:
            compositor.terminate()
