"""The scoreboard keeps the screen on during a game, and only then."""

import subprocess
import sys
from pathlib import Path

import driver


class Scoreboard(driver.WindowTest):
    def test_the_screen_stays_on(self):
        manager = self.enterContext(subprocess.Popen(
            [sys.executable, Path(__file__).with_name("session_manager.py")],
            stdout=subprocess.PIPE, text=True))
        self.addCleanup(manager.kill)

        def expect(call):
            self.assertEqual(manager.stdout.readline().strip(), call)

        expect("ready")
        app = self.launch()
        app.type("Ann\n\n")
        app.key("F5")
        app.window("Scoreboard")
        expect("Inhibit idle")
        app.type("x" * 12)
        expect("Uninhibit")
        app.key("ctrl+Page_Down")
        expect("Inhibit idle")
        app.key("Escape")
        expect("Uninhibit")


driver.main()
