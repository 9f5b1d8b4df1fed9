"""The actions that release 1.0 put on the session bus are still there for scripts."""

import os
from pathlib import Path

import driver
from gi.repository import Gio

APP_ID = os.environ["PINFALL_APP_ID"]
RELEASED = Path(__file__).resolve().parents[1] / "answers-1.0/actions.txt"


def list_actions(prefix, path):
    actions, = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        APP_ID, f"/{APP_ID.replace('.', '/')}{path}", "org.gtk.Actions", "DescribeAll", None, None,
        Gio.DBusCallFlags.NO_AUTO_START, -1).unpack()
    return {f"{prefix}.{name} {parameter}".strip() for name, (_, parameter, _) in actions.items()}


class Actions(driver.WindowTest):
    def test_none_has_gone(self):
        app = self.launch(RELEASED.parents[1] / "samples/garden.pinfall.json")
        app.find("Ann scored 39")
        app.key("F5")
        app.find("Close Scoreboard")
        offered = (list_actions("app", "") | list_actions("win", "/window/1")
                   | list_actions("scoreboard", "/window/2"))
        self.assertEqual(set(RELEASED.read_text().splitlines()) - offered, set())


driver.main()
