"""Play an evening in the real window, and save the manual's pictures.

usage: screenshots.py MAKE_LIBRARY FOLDER
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from driver import App
from widgets import output

# The keys of Ann, Grandpa, 小明 and Zoë, frame by frame.
FIRST_GAME = ("x9/623- 7/x7154 9-8s/xf6 x9/9-7/ xx8/42 8172x-9 9/x7",
              "2 63 x9-x71 72x9/5- 9/x81x7/7/6")
SECOND_GAME = "819/7152 x72x6/ 9/x5/43 x8s1637- 7/9/x8/ 9-x7261 xx8/5/ 8/7/9-34 x9-x72 x81x9/x638/5"


def save(app: App, path: Path) -> None:
    output("xdotool", "mousemove", 0, 0)
    app.screenshot(path)
    # Without the border that this display draws in place of a shadow.
    subprocess.run(["mogrify", "-shave", "5x5", "+repage", "-strip", path], check=True)


def play(app: App, folder: Path) -> None:
    app.type("Ann\nGrandpa\n小明\nZoë\n")
    app.find("Edit Zoë")
    save(app, folder / "start.png")

    app.type("\n" + FIRST_GAME[0].replace(" ", ""))
    app.find("小明 is up")
    save(app, folder / "sheet.png")
    app.key("F5")
    app.window("Scoreboard")
    save(app, folder / "scoreboard.png")
    app.key("Escape")
    app.window("Pinfall")

    app.type(FIRST_GAME[1].replace(" ", ""))
    app.click("Next Game")
    app.type(SECOND_GAME.replace(" ", ""))
    app.find("Next Game")
    save(app, folder / "standings.png")

    app.terminate()
    app.cli("pdf", next(app.library.iterdir()), "--paper=a4",
            "--orientation=landscape", "-o", folder / "paper.png")
    subprocess.run(["mogrify", "-resize", "1356x", "-strip", folder / "paper.png"], check=True)


def main(make_library: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        app = App(Path(home), size=(1366, 736))
        app.start()
        play(app, folder)

        subprocess.run([make_library, app.library, "40"], check=True)
        app.start()
        app.key("alt+3")
        app.click(re.compile("^Ann · "), "button")
        app.find("Scores Over Time", "image")
        save(app, folder / "bowler.png")
        app.terminate()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
