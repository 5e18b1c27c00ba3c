"""Firefox under Orca: presses real keys, and returns what Orca then says."""

import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TextIO

# Orca loads this from its settings' folder. Its own --debug-file is buffered, and so too late.
LOGGING = """
from orca import debug, settings
settings.enableKeyEcho = False
debug.debugLevel, debug.debugFile = debug.LEVEL_INFO, open({path!r}, "w", buffering=1)
"""
# No welcome tab or notice, and nothing fetched from Mozilla.
PREFERENCES = {
    "browser.aboutwelcome.enabled": "false",
    "browser.shell.checkDefaultBrowser": "false",
    "browser.preonboarding.enabled": "false",
    "browser.translations.automaticallyPopup": "false",
    "datareporting.policy.dataSubmissionEnabled": "false",
    "network.captive-portal-service.enabled": "false",
    "network.connectivity-service.enabled": "false",
    "termsofuse.bypassNotification": "true",
}
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|None|\[|$)")
CUT = "Interrupting presentation"


class Listener:
    def __init__(self, log: TextIO) -> None:
        self._log = log

    def hear(self, quiet: float = 0.7, patience: float = 6) -> str:
        """Returns all that is said until it has been quiet. ✂ marks speech that was cut short."""
        said: list[str] = []
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            for line in self._log.readlines():
                if (speech := SPEECH.search(line)) and speech[1].strip():
                    said.append(speech[1].strip())
                    deadline = time.monotonic() + quiet
                elif CUT in line and said and said[-1] != "✂":
                    said.append("✂")
            time.sleep(0.05)
        return " ".join(said)

    def press(self, *keys: str, quiet: float = 0.7, shown: bool = True) -> str:
        subprocess.run(["xdotool", "key", "--delay", "80", *keys], check=True)
        said = self.hear(quiet)
        if shown:
            print(f"  [{' '.join(keys)}] {said}", flush=True)
        return said

    def type(self, text: str) -> None:
        subprocess.run(["xdotool", "type", "--delay", "40", text], check=True)
        self.hear(patience=1)

    def go(self, address: str) -> str:
        self.press("ctrl+l", shown=False)
        self.type(address)
        print(f"  [{address}]", flush=True)
        return self.press("Return", quiet=2.5, shown=False)

    def tab_to(self, words: str) -> str:
        """Presses Tab until Orca says these words."""
        for _ in range(60):
            if re.search(words, said := self.press("Tab", quiet=0.3, shown=False)):
                print(f"  [Tab…] {said}", flush=True)
                return said
        raise LookupError(f"Orca never said {words!r}.")


@contextmanager
def listening() -> Iterator[Listener]:
    """Starts Orca and Firefox on the present display and session bus, in a home of their own."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        (log := home / "orca.log").touch()
        (home / "orca-customizations.py").write_text(LOGGING.format(path=str(log)))
        (home / "user.js").write_text(
            "".join(f'user_pref("{name}", {value});\n' for name, value in PREFERENCES.items())
        )
        env = os.environ | {"HOME": str(home), "GNOME_ACCESSIBILITY": "1", "PATH": os.defpath}
        for command in (
            ["orca", "--user-prefs", str(home)],
            ["firefox-esr", "--profile", str(home), "--no-remote", "about:blank"],
        ):
            quietly = subprocess.DEVNULL
            process = subprocess.Popen(command, env=env, stdout=quietly, stderr=quietly)
            stack.callback(process.kill)
        window = ["xdotool", "search", "--sync", "--onlyvisible", "--class", "firefox"]
        subprocess.run([*window, "windowfocus", "--sync"], check=True, timeout=60)
        listener = Listener(stack.enter_context(log.open(errors="replace")))
        listener.hear(quiet=4, patience=20)
        yield listener
