"""The visit that is played by ear. Each step acts only on what Orca said."""

import os
import re
import socket
import sys
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import Envelope
from scratch import scratch_home, serving

from listening.listener import Listener, listening

links: list[str] = []


class Inbox:
    async def handle_DATA(self, server: object, session: object, envelope: Envelope) -> str:
        mail = message_from_bytes(envelope.original_content or b"", policy=policy.default)
        text = next(part for part in mail.walk() if part.get_content_type() == "text/plain")
        links.extend(re.findall(r"http://\S+", text.get_content()))
        return "250 OK"


def expect(said: str, pattern: str) -> re.Match[str]:
    if not (found := re.search(pattern, said, re.IGNORECASE)):
        raise LookupError(f"Orca should have said {pattern!r}.")
    return found


def log_in(ear: Listener, site: str) -> None:
    ear.go(site)
    ear.tab_to("Log in")
    expect(ear.press("Return", quiet=2), "Email address")
    ear.type("pat@example.test")
    expect(ear.press("Return", quiet=2), r"Check your email.*\d")
    expect(ear.go(links[0]), "Username")
    ear.type("Pat")
    ear.press("Return", quiet=2.5)


def wordfren(ear: Listener, site: str) -> None:
    from puzzles.wordfren.engine.solver import solve
    from wordgames.web.dictionary import dictionary_now

    ear.go(f"{site}/wordfren/untimed/")
    ear.tab_to("Start.*button")
    expect(ear.press("Return", quiet=2), "read a row")
    rows = [expect(ear.press(str(row)), rf"Row {row}: ((?:\w\W+){{8}})")[1] for row in range(1, 9)]
    letters = re.sub(r"\W", "", "".join(rows)).lower()
    vocabulary = dictionary_now().vocabulary
    found = solve(letters, vocabulary.accepted)
    word = max(vocabulary.common.intersection(found), key=len)
    ear.type(word)
    expect(ear.press("Return", quiet=2), rf"{word}, \d+.*Total \d+.*words left")


def word_search(ear: Listener, site: str) -> None:
    page = ear.go(f"{site}/wordsearch/?difficulty=easy")
    words = re.findall(r"\b([A-Z]{3,}) link", page.partition("found")[2])
    first = ear.tab_to("Letters")
    size = int(expect(first, r"(\d+) rows")[1])
    expect(first, "1 reads the row")
    heard = [ear.press("1"), *(ear.press("Down", "1").partition("row")[2] for _ in range(size - 1))]
    rows = ["".join(re.findall(r"\b[A-Z]\b", said)[:size]) for said in heard]
    columns = ["".join(letters) for letters in zip(*rows, strict=True)]
    word, row, column, way = next(
        (word, *((n, line.index(word)) if way == "Right" else (line.index(word), n)), way)
        for way, lines in (("Right", rows), ("Down", columns))
        for n, line in enumerate(lines)
        for word in words
        if word in line
    )
    if steps := [*["Up"] * (size - 1 - row), *["Right"] * column]:
        ear.press(*steps, shown=False)
    expect(ear.press("Return"), "choose the other end")
    ear.press(*[way] * (len(word) - 2), shown=False)
    ear.press(way)
    expect(ear.press("Return", quiet=2), rf"{word}.* to go")


def roll(ear: Listener, site: str) -> None:
    ear.go(f"{site}/roll/")
    ear.tab_to("Generate")
    expect(ear.press("Return", quiet=6), "Your word is.*times.*points")


if __name__ == "__main__":
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    Controller(Inbox(), "127.0.0.1", port).start()
    with scratch_home():
        os.environ["EMAIL_URL"] = f"smtp://127.0.0.1:{port}"
        with serving("--workers=1") as (site, _), listening() as ear:
            for step in (log_in, wordfren, word_search, roll):
                if step.__name__ in sys.argv[1:] or not sys.argv[1:]:
                    print(step.__name__, flush=True)
                    step(ear, site)
