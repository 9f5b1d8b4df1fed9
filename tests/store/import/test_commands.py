#!/usr/bin/env python3
"""pinfall-cli import and export, run as a script would run them."""

import csv
import json
import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = os.environ["PINFALL_CLI"]
SAMPLES = Path(__file__).parent / "samples"
MIB = 1 << 20


class Commands(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.library = self.folder / "library"
        self.library.mkdir()

    def cli(self, command, *args, status=0, **options):
        done = subprocess.run([CLI, command, "--library", self.library, *args],
                              capture_output=True, encoding="utf-8", **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout

    def lines(self):
        lines = map(json.loads, self.cli("list", "--json").splitlines())
        return sorted((x["date"], x["bowler"], str(x["game"]), str(x["total"])) for x in lines)

    def table(self, text, encoding="utf-8"):
        path = self.folder / "table.csv"
        path.write_text(text, encoding=encoding)
        return path

    def test_samples_go_in_and_out(self):
        with (SAMPLES / "expected.tsv").open(encoding="utf-8") as file:
            rows = list(csv.reader(file, delimiter="\t"))[1:]
        expected = sorted(tuple(row[1:]) for row in rows)
        files = sorted({SAMPLES / row[0] for row in rows})

        self.assertEqual(self.cli("import", "--dry-run", *files), "8 matches would be imported.\n")
        self.assertEqual(self.lines(), [])
        self.assertEqual(self.cli("import", *files), "Imported 8 matches.\n")
        self.assertEqual(json.loads(self.cli("import", "--json", *files)),
                         {"imported": 0, "present": 8, "conflicts": 0, "skipped": 0})
        self.assertEqual(self.lines(), expected)

        self.cli("export", "-o", self.folder / "all.csv")
        self.assertEqual(self.cli("export"), (self.folder / "all.csv").read_text("utf-8"))
        self.cli("export", "--back-up", self.folder / "stick")
        for source in "all.csv", "stick":
            self.library = self.folder / f"from-{source}"
            self.cli("import", self.folder / source)
            self.assertEqual(self.lines(), expected)

    def test_one_bad_file_stops_all(self):
        files = SAMPLES / "typed.txt", SAMPLES / "refuse-total-disagrees.csv"
        self.assertRegex(self.cli("import", *files, status=1),
                         r"disagrees.csv”: Line 2, column M \(Total\): .*150.*140.*\n.*--skip-bad")
        self.assertEqual(self.lines(), [])
        self.assertIn("Skipped 1 bad", self.cli("import", "--skip-bad-rows", *files))
        self.assertEqual(len(self.lines()), 4)
        self.assertIn("into the date", self.cli(
            "import", "--skip-bad-rows", SAMPLES / "refuse-frame-became-date.csv", status=1))

    def test_questions_name_their_option(self):
        table = self.table("Date,Place,Score\n3/4/2026,Кегельбан,400\n", "cp1251")
        options = ["--skip-bad-rows", "--rules", "fivepin"]
        for answer in ("--encoding", "cp1251"), ("--bowler", "Zoë"), ("--date-order", "mdy"):
            self.assertIn(answer[0], self.cli("import", *options, table, status=1))
            options += answer
        self.cli("import", *options, table)
        self.assertEqual(self.lines(), [("2026-03-04", "Zoë", "1", "400")])

    def test_a_stored_match_changes_only_on_request(self):
        self.cli("import", self.table("Date,Name,Score\n2026-05-02,Ann,120\n"))
        table = self.table("Date,Name,Score\n2026-05-02,Ann,121\n")
        self.assertIn("--on-conflict", self.cli("import", table, status=1))
        self.cli("import", "--on-conflict", "keep", table)
        self.assertEqual(self.lines(), [("2026-05-02", "Ann", "1", "120")])
        self.cli("import", "--on-conflict", "update", table)
        self.assertEqual(self.lines(), [("2026-05-02", "Ann", "1", "121")])

    def test_failures(self):
        typed = SAMPLES / "typed.txt"
        for option in "--date-order", "--encoding", "--rules", "--on-conflict":
            self.assertIn("“bocce”", self.cli("import", option, "bocce", typed, status=2))
        self.assertIn("no such file", self.cli("import", self.folder / "none", status=1))
        self.assertIn("no match files", self.cli("import", self.library, status=1))
        self.assertIn("no matches", self.cli("export", "--back-up", self.folder, status=1))
        self.assertIn("disk is full", self.cli("export", "-o", "/dev/full", status=1))

        self.cli("import", typed)
        (self.library / "bad.pinfall.json").write_text("{")
        self.assertIn("bad.pinfall.json", self.cli("export", "-o", self.folder / "a", status=1))
        self.assertIn("Tom & Jo", (self.folder / "a").read_text("utf-8"))

    def test_limits_under_a_memory_cap(self):
        # AddressSanitizer reserves terabytes of addresses, so it has a cap of its own. It would
        # also report GLib's table of interned strings, which leaks on purpose as it grows.
        if b"__asan_init" in Path(CLI).read_bytes():
            cap = {"env": {**os.environ, "ASAN_OPTIONS": "hard_rss_limit_mb=800:detect_leaks=0"}}
        else:
            cap = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (256 * MIB,) * 2)}

        table = self.table("Date,Name,Score\n")
        for size in 32 * MIB + 1, 4096 * MIB:
            os.truncate(table, size)
            self.assertIn("limit of 32 MiB", self.cli("import", table, status=1, **cap))

        for row, count, limit in (("2026-05-02,B{},,1\n", 60_000, "60000 names"),
                                  ("2026-05-02,Ann,{},1\n", 50_001, "50000 matches")):
            table = self.table("Date,Name,Match,Score\n" + "".join(map(row.format, range(count))))
            self.assertIn(limit, self.cli("import", table, status=1, **cap))


unittest.main()
