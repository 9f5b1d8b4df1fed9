"""Measure Pinfall beside its baselines, and fail if it misses a target.

usage: speed.py BASELINE PROBED_PINFALL MAKE_LIBRARY [start|keys|history|stats|import|paper]...

The programs take turns, so that whatever else the computer does weighs on all of them alike.
"""

import ctypes
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple, TypeVar

from driver import App
from widgets import output

ROUNDS = 31
SIZE = (1366, 736)
IDLE_SECONDS = 3
NAMES = ["Ann", "Grandpa", "Ben", "Zoë", "Cleo", "Tom"]
# With the sheet's first two frames, one game for six.
KEYS = "x7/9-81x63" * 4 + "7/x9-x8172" * 3 + "x54"
IN_NINTH_FRAME = 61
PARTY = [f"Guest {number}" for number in range(24)]
MAP_NOTIFY, SUBSTRUCTURE_NOTIFY_MASK = 19, 1 << 19

Command = list[str]
C = TypeVar("C")
T = TypeVar("T")


class Start(NamedTuple):
    milliseconds: float
    pss_mib: float


@contextmanager
def running(command: Command, app: App) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, env={**app.env, "G_DEBUG": ""}, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def mapping() -> Iterator[Callable[[], None]]:
    """Gives a function that returns once a window has been mapped."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    x11.XSelectInput(display, ctypes.c_ulong(x11.XDefaultRootWindow(display)),
                     ctypes.c_long(SUBSTRUCTURE_NOTIFY_MASK))
    x11.XSync(display, False)

    def wait() -> None:
        event = (ctypes.c_int * 48)()
        while event[0] != MAP_NOTIFY:
            x11.XNextEvent(display, event)

    yield wait
    x11.XCloseDisplay(display)


def measure_start(command: Command, app: App) -> Start:
    with mapping() as wait:
        began = time.monotonic()
        with running(command, app) as process:
            wait()
            took = time.monotonic() - began
            time.sleep(1)
            return Start(took * 1000, read_memory(process))


def read_memory(process: subprocess.Popen[str]) -> float:
    memory = Path(f"/proc/{process.pid}/smaps_rollup").read_text().split()
    return int(memory[memory.index("Pss:") + 1]) / 1024


def measure_idle(process: subprocess.Popen[str]) -> float:
    """Milliseconds of CPU in all threads, once the toolkit's own timers have run."""
    clock = ctypes.c_int()
    ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock))
    time.sleep(20)
    before = time.clock_gettime(clock.value)
    time.sleep(IDLE_SECONDS)
    return (time.clock_gettime(clock.value) - before) * 1000


@contextmanager
def after_a_game(app: App) -> Iterator[subprocess.Popen[str]]:
    cheerful = App(app.home, size=SIZE, animations=True)
    write_open_match(cheerful)
    with running(cheerful.command, cheerful) as process:
        time.sleep(2)
        output("xdotool", "type", "--delay", 50, "x" * 10 * len(NAMES))
        yield process


def measure_evening(app: App) -> float:
    with after_a_game(app) as process:
        output("xdotool", "sleep", 5, "key", "alt+2", "sleep", 3)
        return read_memory(process)


def measure_history(probed: str, app: App) -> float:
    write_open_match(app)
    with running(["env", "PROBE_UNTIL=PfHistoryRow", probed], app) as process:
        time.sleep(1.5)
        output("xdotool", "key", "alt+2")
        assert process.stdout
        return int(process.stdout.readline()) / 1000


def measure_keys(command: Command, app: App, names: Sequence[str]) -> list[float]:
    write_open_match(app, names)
    with running(command, app) as process:
        time.sleep(2)
        output("xdotool", "type", "--delay", 160, KEYS[:IN_NINTH_FRAME])
        # The library is read in this pause, so that the last keys are timed with it in memory.
        time.sleep(5)
        output("xdotool", "type", "--delay", 160, KEYS[IN_NINTH_FRAME:])
        process.terminate()
        times = [int(line) / 1000 for line in process.communicate()[0].split()]
    assert len(times) == len(KEYS), f"{len(times)} frames for {len(KEYS)} keys"
    return times


def measure_run(command: Command) -> float:
    began = time.monotonic()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return (time.monotonic() - began) * 1000


def write_open_match(app: App, names: Sequence[str] = NAMES) -> None:
    """Today's match, two frames in, with six bowlers to a lane."""
    lines = [{"bowler": name, "lane": seat // 6 + 1, "frames": [[7, 3], [10]]}
             for seat, name in enumerate(names)]
    match = {"format": "pinfall-match", "version": 1, "id": "open", "date": str(date.today()),
             "rules": "tenpin", "bowlers": [{"name": name} for name in names],
             "games": [{"lines": lines}]}
    (app.library / f"{date.today()}.pinfall.json").write_text(json.dumps(match))


def in_turns(commands: Mapping[str, C], measure: Callable[[C], T],
             rounds: int) -> dict[str, list[T]]:
    results = [{name: measure(command) for name, command in commands.items()}
               for _ in range(rounds + 1)]
    # The first round only warms the caches.
    return {name: [result[name] for result in results[1:]] for name in commands}


def report(what: str, ours: float, theirs: float, unit: str, limit: float) -> bool:
    met = ours <= theirs * limit
    print(f"{what:46} {ours:8.1f} {theirs:8.1f} {unit:3} {ours / theirs:5.2f}×",
          f"(at most {limit}×) {'ok' if met else 'MISSED'}", flush=True)
    return met


def report_idle(when: str, milliseconds: float) -> bool:
    met = milliseconds < 0.5
    print(f"CPU in {IDLE_SECONDS} idle seconds {when}: {milliseconds:.2f} ms",
          "ok" if met else "MISSED", flush=True)
    return met


def check_start(app: App, baseline: str) -> Iterator[bool]:
    starts = in_turns({"ours": app.command, "empty": [baseline], "other": ["gnome-calculator"]},
                      lambda command: measure_start(command, app), ROUNDS)
    ours, empty, other = (Start(statistics.median(run.milliseconds for run in runs),
                                statistics.median(run.pss_mib for run in runs))
                          for runs in starts.values())
    yield report("Start to window, against an empty one", ours[0], empty[0], "ms", 1.2)
    yield report("Start to window, against GNOME Calculator", ours[0], other[0], "ms", 1)
    yield report("Memory (PSS), against an empty window", ours[1], empty[1], "MiB", 1.2)

    with running(app.command, app) as process:
        yield report_idle("after the start", measure_idle(process))
    with after_a_game(app) as process:
        yield report_idle("after the win's celebration", measure_idle(process))
    yield report("Memory after the game and History",
                 statistics.median(measure_evening(app) for _ in range(5)), empty[1], "MiB", 1.4)


def check_keys(app: App, baseline: str, probed: str) -> Iterator[bool]:
    keys = in_turns({"six": ([probed], NAMES), "party": ([probed], PARTY),
                     "bare": ([baseline, "filled"], NAMES)},
                    lambda run: measure_keys(run[0], app, run[1]), 7)
    six, party, bare = (statistics.quantiles(sum(runs, []), n=20)[-1] for runs in keys.values())
    yield report("Key to frame (p95), against a bare window", six, bare, "ms", 1.5)
    yield report("The same for 24 on four lanes, against six", party, six, "ms", 1.5)


def check_history(app: App, small: App, probed: str) -> Iterator[bool]:
    runs = in_turns({"large": app, "small": small}, lambda each: measure_history(probed, each), 7)
    large, few = (statistics.median(times) for times in runs.values())
    yield report("History's first page, against 100 matches", large, few, "ms", 2)


def check_import(app: App, small: Path) -> Iterator[bool]:
    def measure(library: Path) -> float:
        with tempfile.TemporaryDirectory(dir=app.home) as folder:
            app.cli("export", "--library", library, "-o", f"{folder}/all.csv")
            return measure_run([app.env["PINFALL_CLI"], "import", "--library", f"{folder}/library",
                                f"{folder}/all.csv"])

    runs = in_turns({"large": app.library, "small": small}, measure, 2)
    large, few = (statistics.median(times) for times in runs.values())
    yield report("import, against import of 1,000 matches", large, few, "ms", 11)


def check_stats(app: App, small: Path) -> Iterator[bool]:
    stats = [app.env["PINFALL_CLI"], "stats", "--library"]
    runs = in_turns({"ours": [*stats, str(app.library)], "small": [*stats, str(small)],
                     "validate": ["json-glib-validate", *map(str, app.library.iterdir())]},
                    measure_run, 15)
    ours, ours_small, validate = (statistics.median(times) for times in runs.values())
    yield report("stats, against json-glib-validate", ours, validate, "ms", 1.3)
    yield report("stats, against stats for 1,000 matches", ours, ours_small, "ms", 11)


def write_party(path: Path, games: int) -> None:
    lines = [{"bowler": name, "frames": [[(seat + frame) % 6, seat % 5] for frame in range(10)]}
             for seat, name in enumerate(PARTY)]
    path.write_text(json.dumps({
        "format": "pinfall-match", "version": 1, "id": path.stem, "date": "2026-06-06",
        "rules": "tenpin", "bowlers": [{"name": name} for name in PARTY],
        "games": [{"lines": lines}] * games}))


def check_paper(cli: str, folder: Path) -> Iterator[bool]:
    """24 bowlers have 24 keepsakes however many games they bowl, and a page for each game."""
    (folder / "empty").mkdir()
    pdf = [cli, "pdf", "--library", str(folder / "empty"), "-o", str(folder / "out.pdf")]
    parties = {f"{games} games": folder / f"party-{games}.json" for games in (50, 4)}
    for name, path in parties.items():
        write_party(path, int(name.split()[0]))
    sheets: list[tuple[str, Command, float]] = [("Keepsakes", ["--keepsake"], 3),
                                                ("Match sheet", [], 12.5)]
    for what, options, limit in sheets:
        runs = in_turns({name: [*pdf, *options, str(path)] for name, path in parties.items()},
                        measure_run, 5)
        many, few = (statistics.median(times) for times in runs.values())
        yield report(f"{what} for 50 games, against 4", many, few, "ms", limit)


def main(baseline: str, probed: str, make_library: str, *chosen: str) -> int:
    baseline, probed = (str(Path(path).resolve()) for path in (baseline, probed))
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        hundred = App(home / "hundred", size=SIZE)
        for library, count in [(App(home).library, 10000), (home / "small", 1000),
                               (hundred.library, 100)]:
            subprocess.run([make_library, library, str(count)], check=True)

        checks: dict[str, Callable[[App], Iterator[bool]]] = {
            "start": lambda app: check_start(app, baseline),
            "keys": lambda app: check_keys(app, baseline, probed),
            "history": lambda app: check_history(app, hundred, probed),
            "stats": lambda app: check_stats(app, home / "small"),
            "import": lambda app: check_import(app, home / "small"),
            "paper": lambda app: check_paper(app.env["PINFALL_CLI"], home),
        }
        met = []
        for name in chosen or checks:
            app = App(home, size=SIZE, settings={"celebrations": "false"})
            write_open_match(app)
            met += list(checks[name](app))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
