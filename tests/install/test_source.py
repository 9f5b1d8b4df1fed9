"""The last commit, installed as the manual says, runs without its sources and build folder."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import driver
from widgets import output

ROOT = Path(__file__).resolve().parents[2]
APP_ID = os.environ["PINFALL_APP_ID"]


def run(*command):
    subprocess.run(command, check=True)


class Source(driver.WindowTest):
    def setUp(self):
        # The private desktop's own home folder.
        self.work, self.prefix = Path.home() / "work", Path.home() / ".local"
        self.addCleanup(shutil.rmtree, self.prefix, ignore_errors=True)
        self.clone = self.work / "clone"
        run("git", "clone", "--quiet", ROOT.as_uri(), self.clone)

    def install(self, source):
        build = self.work / "build"
        run("meson", "setup", build, source, f"--prefix={self.prefix}", "-Dtests=none")
        run("meson", "install", "--quiet", "-C", build)
        shutil.rmtree(self.work)

    def use(self):
        """Nothing is on PATH or XDG_DATA_DIRS, as before the next login."""
        run("localedef", "--no-archive", "-f", "UTF-8", "-i", "zh_CN", self.prefix / "zh_CN.UTF-8")
        chinese = {"LC_ALL": "zh_CN.UTF-8", "LOCPATH": str(self.prefix)}

        def installed(*command):
            return subprocess.check_output(command, env=os.environ | chinese, encoding="utf-8")

        self.assertIn("记分表", installed(self.prefix / "bin/pinfall-cli", "--help"))
        self.assertTrue((self.prefix / "share/man/man6/pinfall-cli.6").exists())
        self.assertIn(f"{APP_ID}.desktop", installed("gio", "mime", "application/x-pinfall-match"))

        # What a file manager does on a double click.
        match = shutil.copy(ROOT / "tests/samples/garden.pinfall.json", Path.home())
        subprocess.run(["gio", "open", match], env=os.environ | chinese, check=True)
        desktop = driver.App(Path.home() / "unused", command=["false"])
        desktop.find(re.compile("^Ann.* 39 分"))
        desktop.window()
        desktop.key("ctrl+q")
        driver.wait(lambda: not desktop.windows(), "the program to end")

    def test_from_a_clone(self):
        self.install(self.clone)
        self.use()

    def test_from_a_release_tarball(self):
        output("meson", "setup", self.work / "release", self.clone)
        run("meson", "dist", "--no-tests", "-C", self.work / "release")
        shutil.unpack_archive(next(self.work.glob("release/meson-dist/*.tar.xz")), self.work)
        self.install(next(self.work.glob("pinfall-*")))
        self.use()


driver.main()
