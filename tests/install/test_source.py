"""The last commit, installed with Meson, runs without its sources and build folder."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import driver
from widgets import output

ROOT = Path(__file__).resolve().parents[2]
APP_ID = os.environ["PINFALL_APP_ID"]


def run(*command):
    subprocess.run(command, check=True)


class Source(driver.WindowTest):
    def setUp(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.work, self.prefix = folder / "work", folder / "prefix"
        self.clone = self.work / "clone"
        run("git", "clone", "--quiet", ROOT.as_uri(), self.clone)

    def install(self, source):
        build = self.work / "build"
        run("meson", "setup", build, source, f"--prefix={self.prefix}", "--buildtype=plain")
        run("meson", "install", "--quiet", "-C", build)
        shutil.rmtree(self.work)

    def use(self):
        env = {"PATH": f"{self.prefix}/bin:{os.environ['PATH']}",
               "XDG_DATA_DIRS": f"{self.prefix}/share:/usr/share", "LOCPATH": str(self.prefix)}
        run("localedef", "--no-archive", "-f", "UTF-8", "-i", "zh_CN", self.prefix / "zh_CN.UTF-8")
        app = self.prepare(language="zh_CN", env=env, command=["pinfall"])
        match = Path(shutil.copy(ROOT / "tests/samples/garden.pinfall.json", app.home))

        def installed(*command):
            return subprocess.check_output(command, env=app.env, encoding="utf-8")

        self.assertIn("记分表", installed("pinfall-cli", "--help"))
        self.assertIn(str(self.prefix), installed("man", "--where", "pinfall-cli"))
        self.assertIn(f"{APP_ID}.desktop", installed("gio", "mime", "application/x-pinfall-match"))

        app.start()
        app.find("记分表")
        # What a file manager does on a double click.
        installed("gio", "open", match)
        app.find("Ann，总分 39")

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
