"""Whatever release 1.0 told a script, this one tells it too. It may say more."""

import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
ANSWERS = TESTS / "answers-1.0"

# Where 1.0 was wrong: the command, what it wrote, and what is right.
CORRECTED = [
    # A spare after a missing ball lost its mark.
    ("export", "tenpin,8,1,,7,,,,4,,10", "tenpin,8,1,,7,,,,/,,10"),
]


def read_transcript(command):
    """Gives the arguments of each run, and its output."""
    text = (ANSWERS / f"{command}.txt").read_text("utf-8")
    for where, wrong, right in CORRECTED:
        text = text.replace(wrong, right) if where == command else text
    for run in re.split(r"^\$ ", text, flags=re.M)[1:]:
        args, _, output = run.partition("\n")
        yield shlex.split(args), output


def read_records(command, output):
    if command == "export":
        return list(csv.DictReader(output.splitlines()))
    records = [json.loads(line) for line in output.splitlines()]
    # For the newest match first, 1.0 went by the files' names, and the samples' have no dates.
    return sorted(records, key=lambda record: record["file"]) if command == "list" else records


def without_additions(new, old):
    """new, with only the members that old has, at every depth."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {name: without_additions(new[name], old[name]) for name in old if name in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(without_additions, new, old))
    return new


class Promises(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.home / "samples").mkdir()
        for args, _ in read_transcript("show"):
            shutil.copy(TESTS / args[-1], self.home / args[-1])

    def run_cli(self, *args):
        return subprocess.run([os.environ["PINFALL_CLI"], *args], cwd=self.home,
                              env={**os.environ, "HOME": str(self.home)},
                              stdout=subprocess.PIPE, encoding="utf-8-sig").stdout

    def test_members_and_columns_keep_their_values(self):
        for command in "show", "list", "stats", "score", "export", "import":
            for args, answer in read_transcript(command):
                with self.subTest(shlex.join(args)):
                    old = read_records(command, answer)
                    new = without_additions(read_records(command, self.run_cli(*args)), old)
                    self.assertTrue(old)
                    # As text, since Python takes 1, 1.0 and true for one value.
                    self.assertEqual(list(map(json.dumps, new)), list(map(json.dumps, old)))

    def test_columns_keep_their_places(self):
        (args, answer), = read_transcript("export")
        old, new = (next(csv.reader(text.splitlines())) for text in (answer, self.run_cli(*args)))
        self.assertEqual(new[:len(old)], old)

    def test_options_and_their_choices_stay(self):
        for line in (ANSWERS / "options.txt").read_text().splitlines():
            command = [word for word in line.split() if not word.startswith("-")]
            offered = dict(re.findall(r"[ ,](--?[a-z-]+)=?([^\s,]*)", " ".join(
                re.findall(r"^ ( -.*?)(?:  |$)", self.run_cli(*command, "--help"), re.M))))
            for name, value in re.findall(r"(--?[a-z-]+)=?(\S*)", line):
                with self.subTest(f"{command} {name}"):
                    self.assertIn(name, offered)
                    self.assertEqual(bool(offered[name]), bool(value))
                    if "|" in value:
                        self.assertLessEqual(set(value.split("|")), set(offered[name].split("|")))


unittest.main()
