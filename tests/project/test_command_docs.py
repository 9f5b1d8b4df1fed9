"""The man pages and bash completion offer exactly what each command's --help does."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

DATA = Path(os.environ["PINFALL_DATA"])
COMPLETIONS = Path(__file__).resolve().parents[2] / "data/completion"
PROGRAMS = {"pinfall": os.environ["PINFALL"], "pinfall-cli": os.environ["PINFALL_CLI"]}
ENV = {"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8", "MANWIDTH": "1000"}

COMPLETE = """
source /usr/share/bash-completion/bash_completion
source "$0"
compopt() { :; } # the builtin works only under Readline
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE=$*
COMP_POINT=${#COMP_LINE}
"_${1//-/_}"
echo "${COMPREPLY[@]}"
"""


def output(*command, cwd=None):
    result = subprocess.run(command, env=ENV, cwd=cwd, capture_output=True, encoding="utf-8")
    assert (result.returncode, result.stderr) == (0, ""), result
    return result.stdout


def help_text(program, *command):
    return output(PROGRAMS[program], *command, "--help")


def options(text):
    """The options that head a line, leaving out GLib's own --help-all and the like."""
    heads = re.findall(r"^ +(-.*?)(?:  |$)", text, re.MULTILINE)
    return set(re.findall(r"--(?!help-)[a-z-]+", " ".join(heads)))


def manual(program):
    """The page's sections by the first word of their headings."""
    text = output("man", "--warnings", "--local-file", DATA / f"{program}.6")
    return {part.split()[0]: part for part in re.split(r"\n(?= {0,3}\w)", text)}


def complete(program, *words, cwd=None):
    return set(output("bash", "-c", COMPLETE, COMPLETIONS / program, program, *words,
                      cwd=cwd).split())


COMMANDS = re.findall(r"^  ([a-z]+) ", help_text("pinfall-cli"), re.MULTILINE)


class CommandDocs(unittest.TestCase):
    def test_general_options(self):
        for program in PROGRAMS:
            with self.subTest(program):
                self.assertEqual(options(manual(program)["OPTIONS"]), options(help_text(program)))
                self.assertEqual(complete(program, "-"), options(help_text(program)))

    def test_commands(self):
        self.assertIn("score", COMMANDS)
        self.assertEqual([name for name in manual("pinfall-cli") if name.islower()], COMMANDS)
        self.assertEqual(complete("pinfall-cli", "") - {"--help", "--version"}, set(COMMANDS))

    def test_each_commands_options(self):
        sections = manual("pinfall-cli")
        for command in COMMANDS:
            with self.subTest(command):
                expected = options(help_text("pinfall-cli", command))
                self.assertEqual(options(sections[command]) | {"--help"}, expected)
                self.assertEqual(complete("pinfall-cli", command, "-"), expected)

    def test_each_options_values(self):
        sections = manual("pinfall-cli")
        for command in COMMANDS:
            text = help_text("pinfall-cli", command)
            for option, value in re.findall(r"(--[a-z-]+)=(\S+)", text):
                with self.subTest(f"{command} {option}"):
                    self.assertIn(f"{option} {value}", sections[command])
                    if "|" in value:
                        self.assertEqual(complete("pinfall-cli", command, option, ""),
                                         set(value.split("|")))

    def test_rule_sets(self):
        named = re.search(r"=ID +(.*), or a home game", help_text("pinfall-cli", "score"))[1]
        self.assertIn(named, manual("pinfall-cli")["RULE"])
        self.assertEqual(complete("pinfall-cli", "score", "--rules", ""),
                         {name.split()[0] for name in named.split(", ")})

    def test_only_files_that_a_command_reads_are_offered(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in "a.pinfall", "b.csv", "c.png":
            (folder / name).touch()
        self.assertEqual(complete("pinfall-cli", "show", "", cwd=folder), {"a.pinfall"})
        self.assertEqual(complete("pinfall", "", cwd=folder), {"a.pinfall", "b.csv"})


unittest.main()
