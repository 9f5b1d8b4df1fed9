"""Each Chinese translation keeps to its script, and the manual's translations follow the manual."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HAN = re.compile("[\u3400-\u9fff]")

# Both scripts have these characters, but the mainland also writes them for others: 后 for 後, 里
# for 裡, 只 for 隻. Each pattern finds a use that only the other script has.
SIMPLIFIED_USES = re.compile(
    r"(?<![皇王太])后|(?<![公英西])里|(?<!若)干(?![擾涉])|(?<![批核不])准|[于余云几范伙划丑斗朴佣]"
    r"|(?<=[一兩幾\d]) ?只|面[條包粉]|[複繪]制|制[作成]|[關聯]系|[日農]歷|[標抽]簽|[輕放]松|合並")
TRADITIONAL_USES = re.compile(r"[後於夥徵麽]|乾(?!坤)|瞭(?!望)|(?<![显名])著(?![名作])|[「」]")


def encode(character, encoding):
    return character.encode(encoding, errors="ignore")


def is_traditional(character):
    """Among Big5's common characters. Its rare ones include simplified forms, such as 体 and 机."""
    return b"\xa4\x40" <= encode(character, "big5") <= b"\xc6\x7e"


def is_simplified(character):
    return bool(encode(character, "gb2312"))


SCRIPTS = {"zh_CN": (is_simplified, TRADITIONAL_USES), "zh_TW": (is_traditional, SIMPLIFIED_USES)}


def find_strays(text, language):
    """What belongs to the other script, each with the text around it."""
    belongs, wrong_uses = SCRIPTS[language]
    text = re.sub(r'"\n"|\n *', "", text)
    found = [m for m in HAN.finditer(text) if not belongs(m[0])] + list(wrong_uses.finditer(text))
    return [(m[0], text[max(m.start() - 8, 0):m.end() + 8]) for m in found]


def read(name):
    return (ROOT / name).read_text("utf-8")


def outline(page):
    """The headings, table rows, list items, pictures and links of a page, without their words."""
    parts = []
    for line in page.splitlines():
        if line.startswith("|"):
            parts.append(f"row of {line.count('|') - 1}")
        elif start := re.match(r"#+ |- ", line):
            parts.append(start[0])
        parts += re.findall(r"\]\((.+?)\)", line)
    return parts


class Scripts(unittest.TestCase):
    def test_catalogs_and_pages_keep_to_their_script(self):
        for language in SCRIPTS:
            for name in f"po/{language}.po", f"docs/using.{language}.md":
                with self.subTest(name):
                    self.assertEqual(find_strays(read(name), language), [])

    def test_strays_are_told_from_shared_characters(self):
        for language, text, strays in [
            ("zh_TW", "第一球后留下", "后"),
            ("zh_TW", "這里记分", "记里"),
            ("zh_TW", "印表机", "机"),
            ("zh_TW", "一只火雞", "只"),
            ("zh_TW", '複"\n"制', "複制"),
            ("zh_TW", "皇后只在後面走了一公里", ""),
            ("zh_CN", "第一球後記分", "記後"),
            ("zh_CN", "还立著", "著"),
            ("zh_CN", "著名的皇后只在后面", ""),
        ]:
            with self.subTest(text):
                self.assertEqual("".join(s for s, _ in find_strays(text, language)), strays)


class Manual(unittest.TestCase):
    maxDiff = None

    def test_translations_have_the_outline_of_the_original(self):
        for language in SCRIPTS:
            with self.subTest(language):
                self.assertEqual(outline(read(f"docs/using.{language}.md")),
                                 outline(read("docs/using.md")))

    def test_translations_call_controls_what_the_window_calls_them(self):
        """Bold text is the name of a control, or else a key."""
        for language in SCRIPTS:
            catalog = read(f"po/{language}.po").replace('"\n"', "")
            labels = {re.sub(r"\(_\w\)|…", "", label)
                      for label in re.findall(r'^msgstr\S* "(.*)"$', catalog, re.MULTILINE)}
            page = re.sub(r"\n *", "", read(f"docs/using.{language}.md"))
            names = set(filter(HAN.search, re.findall(r"\*\*(.+?)\*\*", page)))
            with self.subTest(language):
                self.assertTrue(names)
                self.assertEqual(names - labels, set())


unittest.main()
