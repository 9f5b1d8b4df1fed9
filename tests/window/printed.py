"""What has come out of the private CUPS server that with-printer runs."""

import os
from pathlib import Path

from widgets import output, wait


def read_job(number: int) -> tuple[str, str]:
    """Wait for a job, counted from 1, and return its options and its text."""
    notes = Path(os.environ["PRINTED"], f"{number}.txt")
    options = wait(lambda: notes.read_text() if notes.exists() else None, f"job {number}")
    return options, output("pdftotext", "-layout", notes.with_suffix(".pdf"), "-")
