"""The print dialog: its preview, the system's dialog behind it, and what it exports."""

import re
import subprocess

import driver
from print_dialog import accept_file_name, open_for_match, read_pdf

GAME_140 = [[6, 2], [7, 1], [10], [9, 0], [8, 2], [10], [10], [3, 5], [7, 2], [5, 5, 8]]
MATCH = {
    "format": "pinfall-match", "version": 1, "id": "party", "date": "2026-06-06",
    "title": "Tom & Jo: 7/8", "rules": "tenpin", "bowlers": [{"name": "Ann"}, {"name": "小明"}],
    "games": [{"lines": [{"bowler": "Ann", "frames": GAME_140}, {"bowler": "小明", "total": 99}]}],
}
STEM = "Tom & Jo 7 8 2026-06-06"
PNG = b"\x89PNG"


class Print(driver.WindowTest):
    def open_match(self):
        app = self.prepare()
        return app, open_for_match(app, MATCH)

    def print_to_file(self, app, dialog):
        app.click("Print…", "button", dialog)
        app.click("Print to File", "label")
        app.find(re.compile("^_?Print( Print)?$"), "button", state="sensitive")
        app.key("alt+p")

    def test_prints_to_a_file_and_remembers_how(self):
        app, dialog = self.open_match()
        app.click("Orientation", "combo box", dialog)
        app.click("Landscape", "label", dialog)
        self.print_to_file(app, dialog)

        printed = read_pdf(app.home / f"{STEM}.pdf")
        self.assertRegex(printed, r"Page size: +792 x 612")
        self.assertRegex(printed, r"Title: +Tom & Jo: 7/8")
        self.assertRegex(printed, r"(?s)Ann.*140.*小明.*Only the total was kept +99")

        app.window("Pinfall")
        app.key("ctrl+p")
        app.find("Landscape", "label", app.window("Print"))
        self.assertRegex((app.home / ".config/glib-2.0/settings/keyfile").read_text(),
                         "print-settings=.*Print to File")

    def test_exports_a_keepsake(self):
        app, dialog = self.open_match()
        app.key("Down", "space")
        app.click("Next Page", "button", dialog)
        app.find("Page 2 of 2", "label", dialog)

        app.key("ctrl+c")
        app.find("Picture copied", "label", dialog)
        copied = subprocess.check_output(["xclip", "-o", "-selection", "c", "-t", "image/png"])
        self.assertTrue(copied.startswith(PNG))

        app.click("Export", "button", dialog)
        app.click("Save Page as Picture…", "label")
        accept_file_name(app, "Save Page as Picture")
        picture = app.home / f"Keepsakes – {STEM} (2).png"
        driver.wait(picture.exists, "the picture")
        self.assertEqual(picture.read_bytes(), copied)

    def test_blank_sheets_need_no_match(self):
        app = self.launch()
        app.key("ctrl+p")
        dialog = app.window("Print Blank Sheets")
        self.assertEqual(app.find_all("Keepsake", within=dialog), [])
        app.click("Names", "check box", dialog)
        app.click("One name on each line", "text", dialog)
        app.type("Ann\n" + "o" * 65)
        app.find(re.compile("^Name 2: .*64"), "label", dialog)
        self.assertNotIn("sensitive", app.find("Print…", "button", dialog).states)

        app.key("ctrl+BackSpace", "ctrl+s")
        accept_file_name(app, "Export as PDF")
        self.assertRegex(read_pdf(app.home / "Blank Scoresheet.pdf"),
                         r"(?s)Pages: +1\n.*Game 1.*Ann.*Game 2.*Ann")

    def launch_on_a_full_disk(self):
        """Files may grow to 2 KiB and no further."""
        app = self.launch(command=["sh", "-c", 'trap "" XFSZ; ulimit -f 4; exec "$PINFALL"'])
        app.key("ctrl+p")
        return app, app.window("Print Blank Sheets")

    def test_a_failed_export_says_why(self):
        app, _ = self.launch_on_a_full_disk()
        app.key("ctrl+s")
        accept_file_name(app, "Export as PDF")
        app.find("Could Not Export the Sheet", "label")
        self.assertEqual(list(app.home.glob("*.pdf*")), [])

    def test_a_failed_print_says_why(self):
        app, dialog = self.launch_on_a_full_disk()
        self.print_to_file(app, dialog)
        app.find("Could Not Print", "label")
        self.assertEqual(list(app.home.glob("*.pdf*")), [])

    def test_printing_to_an_unwritable_folder_says_why(self):
        # Not even root can write there.
        app = self.launch(settings={"print-settings": "{'output-dir': <'/proc/sys'>}"})
        app.key("ctrl+p")
        self.print_to_file(app, app.window("Print Blank Sheets"))
        app.find(re.compile("^The folder is read-only"), "label")


driver.main()
