"""Printing to a real CUPS server of the test's own."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import driver
from printed import read_job
from widgets import output

SAMPLE = Path(__file__).resolve().parents[1] / "samples/garden.pinfall.json"

if "PRINTED" not in os.environ:
    os.execv(Path(__file__).with_name("with-printer"), ["with-printer", sys.executable, *sys.argv])


class Printer(driver.WindowTest):
    def open_system_dialog(self, app, printer):
        app.click("Print…", "button")
        app.click(printer, "label")
        app.find(re.compile("^_?Print( Print)?$"), "button", state="sensitive")

    def open_preview(self, app):
        app.window("Pinfall")
        app.key("ctrl+p")
        app.window("Print")

    def test_an_evening_of_printing(self):
        left_over = {"printer": "Home", "number-up": "4", "cups-number-up": "4", "collate": "false",
                     "duplex": "horizontal", "cups-Duplex": "DuplexNoTumble"}
        # GTK's CUPS back end warns that there is no colour daemon.
        app = self.prepare(env={"G_DEBUG": "fatal-criticals"}, printers=True, settings={
            "print-settings": "{%s}" % ", ".join(f"'{k}': <'{v}'>" for k, v in left_over.items())})
        output("lpadmin", "-p", "Home", "-o", "Duplex=DuplexNoTumble")
        app.start(SAMPLE)
        app.find("Ann scored 39")

        self.open_preview(app)
        app.key("alt+k")
        self.open_system_dialog(app, "Home")
        app.key("alt+s", "2", "Tab", "alt+p")
        app.find("Sent to Home", "label", app.window("Pinfall"))
        options, text = read_job(1)
        self.assertRegex(text, r"(?s)Ann.*\b39\b")
        self.assertIn("number-up=1", options)
        self.assertIn("Duplex=None", options)
        self.assertRegex(options, r"\bCollate\b(?!=[Ff])")

        # Over its quota, the queue refuses the next job.
        output("lpadmin", "-p", "Home", "-o", "job-k-limit=1", "-o", "job-quota-period=9999")
        self.open_preview(app)
        self.open_system_dialog(app, "Home")
        app.key("alt+p")
        app.find(re.compile("(?s)^Nothing was printed.*refused the job"), "label")
        app.click("Close", "button", app.window("Could Not Print"))

        # The preview is still there to try again, and this time the server goes.
        app.window("Print")
        self.open_system_dialog(app, "Letter")
        os.kill(int(os.environ["CUPS_PID"]), signal.SIGTERM)
        driver.wait(lambda: "not running" in subprocess.getoutput("lpstat -r"), "CUPS to end")
        app.key("alt+p")
        app.find(re.compile("^Nothing was printed"), "label")
        app.click("Close", "button", app.window("Could Not Print"))

        # A file is no printer, so nothing is said to have been sent.
        app.wait_until_gone("Sent to Home")
        app.window("Print")
        self.open_system_dialog(app, "Print to File")
        app.key("alt+p")
        app.window("Pinfall")
        self.assertEqual(len(list(app.home.glob("*.pdf"))), 1)
        self.assertEqual(app.find_all(re.compile("^Sent to")), [])
        self.assertEqual(len(list(Path(os.environ["PRINTED"]).glob("*.pdf"))), 1)


driver.main()
