"""The manual's links lead somewhere, and its buttons are the window's."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cal24_gui.files.writing.formats import FORMATS
from cal24_gui.ui.dialogs.format_titles import format_title
from cal24_gui.ui.dialogs.guide import anchor_of
from cal24_gui.words.language import set_language

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("README*.md"), *DOCS.glob("*.md")])
ITALIC = r"(?<!\*)\*([^*]+)\*(?!\*)"
BRACKETED = r"【(.+?)】"
ENGLISH_GUIDES = ["playing", "solving", "teaching", "data"]


def without_code_blocks(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def prose(page):
    return " ".join(re.sub(r"`[^`]*`", "", without_code_blocks(page)).split())


def links(page):
    targets = re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page))
    return [target for target in targets if not target.startswith("https://")]


def anchors(page):
    return [anchor_of(text) for text in re.findall(r"^#+ (.+)", without_code_blocks(page), re.M)]


def window_texts(language):
    """Each count is written as 7, and each menu of formats is spelt out."""
    translations = ElementTree.parse(ROOT / f"resources/cal24_{language}.ts")
    texts = {text for each in translations.iter("translation") for text in each.itertext()}
    if language == "en":  # Its own file holds only the plurals.
        sources = ElementTree.parse(ROOT / "resources/cal24_zh_CN.ts").iter("source")
        texts |= {source.text.removeprefix("&") for source in sources}
    set_language(language)
    titles = [format_title(kind) for kind in FORMATS]
    set_language("en")
    texts.add("{format}…")
    counted = [re.sub(r"%n|{count.*?}", "7", text) for text in texts]
    return {text.replace("{format}", title) for text in counted for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_leads_somewhere(page):
    for link in links(page):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            assert anchor in anchors(target), link


def test_every_picture_is_shown():
    shown = {Path(link).name for page in PAGES for link in links(page)}
    assert {picture.name for picture in DOCS.glob("pictures/*.png")} - shown == set()


def test_the_readme_lists_every_page():
    listed = set(links(ROOT / "README.md"))
    assert {f"docs/{page.name}" for page in DOCS.glob("*.md")} - listed == set()


def test_a_heading_has_the_anchor_that_github_gives_it():
    assert anchor_of("Papers, lists and classes") == "papers-lists-and-classes"
    assert anchor_of("Today's hands") == "todays-hands"
    assert anchor_of("讲评与巩固") == "讲评与巩固"


def test_the_english_guides_name_buttons_as_the_window_does():
    pages = [DOCS / f"{name}.md" for name in ENGLISH_GUIDES]
    named = {name for page in pages for name in re.findall(ITALIC, prose(page))}
    assert "Make a follow-up…" in named
    assert named - window_texts("en") == set()


def test_the_chinese_guide_names_buttons_as_the_window_does():
    named = set(re.findall(BRACKETED, prose(DOCS / "teaching.zh-CN.md")))
    assert "出巩固卷…" in named
    assert named - window_texts("zh_CN") == set()
