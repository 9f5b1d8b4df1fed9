"""Random keys and clicks in the real window, with warnings fatal.

PINFALL_MONKEY_EVENTS and PINFALL_MONKEY_SEED choose a longer or another run.
"""

import os
import random
import re
import subprocess
from pathlib import Path

import driver

EVENTS = int(os.environ.get("PINFALL_MONKEY_EVENTS", 400))
SEED = int(os.environ.get("PINFALL_MONKEY_SEED", 1))
BATCH = 5
SAMPLES = sorted(Path(__file__).parents[1].glob("samples/**/*.pinfall.json"))
WIDTH, HEIGHT = 1366, 736

SCORING = "0 1 2 3 4 5 6 7 8 9 x x x minus f s l t".split()
MOVING = "Left Right Up Down Tab shift+Tab space Delete BackSpace ctrl+z ctrl+shift+z p a".split()
COMMANDS = ("Escape F1 F5 F10 F11 alt+1 alt+1 alt+1 alt+1 alt+2 alt+3 ctrl+n ctrl+b ctrl+c ctrl+v "
            "ctrl+p ctrl+comma ctrl+question ctrl+Page_Up ctrl+Page_Down").split()

# The toolkit's file chooser and print dialog could write anywhere, so the monkey leaves them.
OWN_WINDOWS = re.compile("Pinfall|Scoreboard|.*Bowler|.*’s Game|Date, .*|Preferences|Help|Print.*"
                         "|Rename.*|Rules|.*Season|Type Up a Night|Versions of the Match")


def xdotool(*words):
    """Windows come and go, so a failure here is no fault."""
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout


def batch(rng):
    # The click comes first, straight after the look at which window it is for. The window's own
    # buttons would end the run.
    y = rng.randrange(20, HEIGHT)
    x = rng.randrange(12, WIDTH - (130 if y < 70 else 12))
    yield from ("mousemove", x, y, "click", "--delay", 8, rng.choice([1] * 8 + [4, 5]))

    # Never both, so that no path can be typed and confirmed before the next look.
    confirming = rng.choice(["Return", "slash"])
    for kind in rng.choices([SCORING, MOVING, COMMANDS, [confirming]], [40, 20, 5, 8], k=BATCH - 1):
        yield from ("key", "--delay", 8, rng.choice(kind))


class Monkey(driver.WindowTest):
    def test_random_input(self):
        rng = random.Random(SEED)
        app = self.prepare(size=(WIDTH, HEIGHT), animations=True,
                           settings={"pin-deck": rng.choice(["true", "false"])})
        app.cli("import", *SAMPLES)
        app.start(rng.choice(SAMPLES))
        sent = 0
        while sent < EVENTS:
            title = xdotool("getactivewindow", "getwindowname").strip()
            if not title:  # The window manager has given the keyboard to nobody.
                xdotool("mousemove", WIDTH // 2, HEIGHT // 2, "click", 1, "sleep", 0.05)
            elif len(driver.wait(app.windows)) > 2 or not OWN_WINDOWS.fullmatch(title):
                xdotool("key", "Escape", "sleep", 0.05)
            elif title != "Pinfall" and rng.random() < 0.15:
                xdotool("key", "Escape")
            else:
                xdotool(*batch(rng))
                sent += BATCH
            app.check_running()

        self.assertEqual(app.terminate(), 0)
        app.cli("list")
        self.assertTrue(list(app.library.rglob("*.pinfall.json")))


driver.main()
