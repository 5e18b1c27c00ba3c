"""The site as pip installs it, from a wheel and from a git URL. Nothing is downloaded."""

import gzip
import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tomllib
import venv
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from load.browser import Browser, Tally
from load.connection import Address
from load.plans import Plan
from load.player import Player

from tests.support import containers, processes
from tests.support.kept import ROOT
from tests.support.needs import need
from tests.wordgames.server.instances.pair import in_a_loop

pytestmark = pytest.mark.once

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
INFO = f"wordgames-{VERSION}.dist-info"
CODE, ASSETS = ("wordgames", "accounts", "puzzles", "rolls"), ("templates", "static", "data")
# What a checkout that has been worked in may hold.
LITTER = (
    "data/wordgames.sqlite3",
    "data/wordgames.sqlite3-wal",
    "data/secret-key",
    "rolls/__pycache__/views.cpython-311.pyc",
    "static/dist/ignored-by-git.js",
    "templates/.base.html.swp",
    "notes.txt",
)


def run(*command, **where):
    done = subprocess.run(command, capture_output=True, text=True, **where)
    assert done.returncode == 0, done.stderr
    return done.stdout


@dataclass(frozen=True)
class Installation:
    """A new environment. It borrows this one's libraries, and can't see the checkout."""

    folder: Path

    @classmethod
    def of(cls, requirement, folder):
        venv.create(folder, symlinks=True)
        made = cls(folder)
        (made.packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
        pip = [folder / "bin" / "python", "-I", "-m", "pip", "--isolated"]
        run(*pip, "install", *offline, "--no-compile", requirement, cwd=folder)
        return made

    @property
    def packages(self):
        return next(self.folder.glob("lib/python*/site-packages"))

    @property
    def program(self):
        return self.folder / "bin" / "wordgames"

    def files(self):
        return {
            str(path.relative_to(self.packages)): sha256(path.read_bytes()).hexdigest()
            for path in self.packages.rglob("*")
            if path.is_file() and "__pycache__" not in path.parts
        }


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree's files as a commit, with litter around them."""
    need(shutil.which("git"), "git is missing")
    folder = tmp_path_factory.mktemp("repository")
    settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false"]
    git = ["git", *(f for setting in settings for f in ("-c", setting)), "--git-dir=.git"]
    run(*git, "--work-tree=.", "init", cwd=folder)
    run(*git, f"--work-tree={ROOT}", "add", "--all", cwd=folder)
    run(*git, "commit", "--no-verify", "--message=Everything", cwd=folder)
    run(*git, "reset", "--hard", cwd=folder)
    for name in LITTER:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("litter")
    return folder


@pytest.fixture(scope="module")
def shipped(repository):
    names = run("git", "ls-files", "-z", *CODE, *ASSETS, cwd=repository)
    return set(names.rstrip("\0").split("\0"))


def build(kind, source):
    run(sys.executable, "-m", "hatchling", "build", "--target", kind, cwd=source)
    (built,) = (source / "dist").iterdir()
    return built


@pytest.fixture(scope="module")
def sdist(repository, tmp_path_factory):
    """Unpacked."""
    folder = tmp_path_factory.mktemp("sdist")
    with tarfile.open(build("sdist", repository)) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # new in 3.11.4
        archive.extractall(folder)
    return folder / f"wordgames-{VERSION}"


@pytest.fixture(scope="module")
def from_wheel(sdist, tmp_path_factory):
    """The wheel is built from the sdist, as `python -m build` does it."""
    source = shutil.copytree(sdist, tmp_path_factory.mktemp("build") / "source")
    return Installation.of(build("wheel", source), tmp_path_factory.mktemp("wheel"))


def test_the_sdist_holds_the_site_and_nothing_else(sdist, shipped):
    held = {str(path.relative_to(sdist)) for path in sdist.rglob("*") if path.is_file()}
    assert held == shipped | {".gitignore", "LICENSE", "PKG-INFO", "README.md", "pyproject.toml"}


def test_the_wheel_holds_the_site_and_every_licence_and_nothing_else(from_wheel, shipped):
    held = from_wheel.files().keys() - {"borrowed.pth"}
    expected = {f"wordgames/{name}" if name.startswith(ASSETS) else name for name in shipped}
    assert {name for name in held if not name.startswith(INFO)} == expected
    licences = {"LICENSE", *(name for name in shipped if re.search("licen[cs]e", name, re.I))}
    assert {f"{INFO}/licenses/{name}" for name in licences} <= held


def test_a_container_build_gets_what_the_wheel_is_made_from_and_no_secret(shipped):
    needed = shipped | {"LICENSE", "README.md", "pyproject.toml"}
    assert [name for name in needed if not containers.gets_into_a_build(name)] == []
    secrets = (".env", "data/secret-key", "data/wordgames.sqlite3-wal", "data/site.backup")
    assert [name for name in secrets if containers.gets_into_a_build(name)] == []


def test_a_git_url_installs_the_same_files(from_wheel, repository, tmp_path):
    url = repository.as_uri().replace("://", "://localhost")  # Older pips insist on a host.
    from_git = Installation.of(f"wordgames[postgres] @ git+{url}", tmp_path)
    origins = {f"{INFO}/RECORD": "", f"{INFO}/direct_url.json": ""}
    assert from_git.files() | origins == from_wheel.files() | origins


def test_it_knows_its_version(from_wheel, tmp_path):
    assert run(from_wheel.program, "--version", cwd=tmp_path) == f"Wordgames {VERSION}\n"


def test_it_serves_the_whole_site_and_writes_only_to_its_home(from_wheel, tmp_path):
    home, elsewhere = tmp_path / "home", tmp_path / "elsewhere"
    elsewhere.mkdir()
    where = {"cwd": elsewhere, "env": processes.environment(home, PYTHONPATH="")}
    before = from_wheel.files()

    def command(*args):
        return json.loads(run(from_wheel.program, *args, "--json", **where))

    serve = [from_wheel.program, "serve", "--port", "0", "--workers", "1"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **where) as server:
        try:
            line = server.stdout.readline()
            assert line.startswith("Wordgames is at ")
            visit(url=line.split()[3].rstrip("/"), command=command)
            assert containers.health_at(urlsplit(line.split()[3]).port) == 0
        finally:
            server.terminate()
    assert server.returncode == 0
    assert from_wheel.files() == before
    assert not list(elsewhere.iterdir())


@in_a_loop
async def visit(url, command):
    browser = Browser(Address(url), "", Tally())
    try:
        await play_wordfren_and_roll(browser, command("wordfren"))
        await play_word_search(browser, command)
        await look_around(browser, command("admin_link", "ada@example.org")["url"])
    finally:
        browser.close()
    assert browser.tally.failures == []


async def download(browser, path):
    reply = await browser.send(path)
    assert reply.status == 200, path
    zipped = reply.headers.get("content-encoding") == "gzip"
    return gzip.decompress(reply.body) if zipped else reply.body


async def play_wordfren_and_roll(browser, board):
    tiles = ",".join(str(8 * row + column) for row, column in board["planted"][0]["cells"])
    player = Player(browser, Plan("".join(board["grid"]).lower(), (tiles,)))
    await player.start()
    await player.move()
    await player.open_roll()
    await player.roll()
    assert player.receipt.total > 0 and player.receipt.score > 0
    link = re.search(r"/shared/[\w-]+/", (await browser.open("roll", "/roll/")).text)[0]
    assert (await download(browser, f"{link}preview.png")).startswith(b"\x89PNG")


async def play_word_search(browser, command):
    path = "/es/wordsearch/animals/pets/?difficulty=easy"
    words = command("wordsearch", "--theme=animals/pets", "--difficulty=easy", "--lang=es")["words"]
    page = await browser.open("word search", path)
    puzzle = re.search(r'name="puzzle" value="(\d+)"', page.text)[1]
    await browser.ask("hint", path, {"puzzle": puzzle, "hint": 0})
    ends = ["{},{}".format(*words[0]["cells"][end]) for end in (0, -1)]
    await browser.ask("find", path, {"puzzle": puzzle, "cell": ends})
    assert f"1 de {len(words)}" in (await browser.open("word search", path)).text
    assert (await download(browser, "/wordsearch/print/pdf/")).startswith(b"%PDF")


async def look_around(browser, admin_link):
    credits = await browser.open("credits", "/credits/")
    assert "ENABLE1" in credits.text
    link = urlsplit(admin_link)
    await browser.open("link", f"{link.path}?{link.query}")
    await browser.send(link.path, dict(parse_qsl(link.query)))
    admin = await browser.open("admin", "/admin/")
    assert admin.text.count("js/submit-once") == 1
    files = set(re.findall(r'"(/static/[^"#]+)', credits.text + admin.text))
    assert len(files) > 5
    for file in files:
        assert await download(browser, file)
