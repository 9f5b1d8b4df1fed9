"""Reading and using the scoresheet, for the tests that share it."""

import re

from driver import App, Widget
from widgets import output


def frame(app: App, bowler: str, number: int) -> Widget:
    """A frame, looked for in its bowler's row alone, which is much quicker."""
    return app.find(re.compile(f"^{bowler}, frame {number},"), within=row(app, bowler))


def row(app: App, bowler: str) -> Widget:
    return app.find(bowler, "table row")


def expect_totals(app: App, **totals: int) -> None:
    for bowler, total in totals.items():
        app.find(f"{bowler}, total {total}", within=row(app, bowler))


def click_box(app: App, bowler: str, number: int, ball: int) -> None:
    """Click the first or second box of a frame that has two."""
    target = frame(app, bowler, number)
    app.point_at(target)
    box = target.box
    output("xdotool", "mousemove_relative", "--", box.width // 4 * (2 * ball - 3), -box.height // 4,
           "click", "--delay", 0, 1)


def use_menu(app: App, bowler: str, item: str) -> None:
    app.click(bowler, "button", within=row(app, bowler))
    app.click(item)
