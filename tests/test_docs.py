"""Fails when the manual drifts from the repository: its links, paths, commands and settings."""

import os
import re
from pathlib import Path

import pytest
from django.core.management import get_commands, load_command_class

ROOT = Path(__file__).parents[1]
PACKAGES = ["accounts", "puzzles", "rolls", "wordgames"]
FOLDERS = [*PACKAGES, "data", "docs", "scripts", "static", "templates", "tests"]
SOURCES = [path for folder in FOLDERS for path in sorted((ROOT / folder).rglob("*.py"))]
PAGES = [
    ROOT / "README.md",
    *(page for folder in FOLDERS for page in sorted((ROOT / folder).rglob("*.md"))),
]
COMMANDS = sorted(name for name, app in get_commands().items() if app == "wordgames")
NOT_SETTINGS = {"DJANGO_SETTINGS_MODULE", "PYTHONPATH"}  # Django's and Python's own

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def text_of(path):
    return (ROOT / path).read_text(encoding="utf-8")


def prose_of(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", text_of(page))


def code_in(text):
    return re.findall(r"`([^`]+)`", text)


def links_in(page):
    """Each relative link as it is written, with its file and its anchor."""
    for link in re.findall(r"\]\(([^)\s]+)\)", prose_of(page)):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield link, Path(os.path.normpath(page.parent / (path or page.name))), anchor


def anchors_in(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.+)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def entry_for(command):
    """The command's own section of commands.md, or else its rows in a table."""
    manual = prose_of("docs/commands.md")
    section = re.findall(rf"(?ms)^### [^\n]*`{command}`.*?(?=^##|\Z)", manual)
    return "\n".join(section or re.findall(rf"(?m)^\| `{command}[ `].*", manual))


@each_page
def test_links_lead_to_files_and_headings_that_exist(page):
    dead = [
        link
        for link, target, anchor in links_in(page)
        if not target.exists() or (anchor and anchor not in anchors_in(target))
    ]
    assert dead == []


@each_page
def test_paths_in_backticks_exist(page):
    words = [word for code in code_in(prose_of(page)) for word in code.split()]
    paths = [word for word in words if re.fullmatch(rf"({'|'.join(FOLDERS)}|\.ci)/[\w./-]*", word)]
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_pages_that_the_code_points_to_exist():
    named = {page for source in SOURCES for page in re.findall(r"docs/[\w-]+\.md", text_of(source))}
    assert [page for page in named if not (ROOT / page).exists()] == []


def test_the_readme_links_to_every_page():
    linked = {target for _, target, _ in links_in(ROOT / "README.md")}
    assert [page for page in PAGES[1:] if page not in linked] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_is_documented_with_exactly_its_options(name):
    parser = load_command_class("wordgames", name).create_parser("wordgames", name)
    options = set(re.findall(r"--[a-z-]+", parser.format_usage()))
    entry = entry_for(name)
    assert entry, f"docs/commands.md needs a row or a section for {name}"
    documented = set(re.findall(r"--[a-z-]+", " ".join(code_in(entry))))
    if name != "serve":  # The page says once that all the others take it.
        documented.add("--json")
    assert documented == options


def test_every_script_that_can_be_run_is_documented():
    scripts = [path for path in ROOT.glob("scripts/*.py") if '"__main__"' in text_of(path)]
    scripts.remove(ROOT / "scripts/photographer.py")  # Only screenshots.py runs it.
    manual = text_of("docs/commands.md")
    assert scripts
    assert [path.name for path in scripts if f"scripts/{path.name}" not in manual] == []


def test_the_table_of_settings_has_exactly_those_that_the_site_reads():
    site = [path for path in SOURCES if path.relative_to(ROOT).parts[0] in PACKAGES]
    reading = r'(?:os\.environ\.get\(|os\.environ\[|os\.getenv\(|whole_number\()\s*"([A-Z_]+)"'
    read = {name for path in site for name in re.findall(reading, text_of(path))}
    table = text_of("docs/hosting.md").partition("## Settings")[2].partition("\n## ")[0]
    assert set(re.findall(r"(?m)^\| `([A-Z_]+)`", table)) == read - NOT_SETTINGS
