"""A real Firefox and a real WebKit, under Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.needs import need

OWN = Path(__file__).parents[2] / ".ci" / "firefox" / "bin"  # where .ci/run puts the oldest Firefox


def find(*names):
    path = os.pathsep.join([str(OWN), os.environ["PATH"]])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


@contextmanager
def screen():
    """A virtual screen: yields the value for DISPLAY."""
    xvfb = need(find("Xvfb"), "Xvfb is not on PATH")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    found = Path(need(find("firefox", "firefox-esr"), "Firefox is not on PATH"))
    packaged = found.parent / "FirefoxApp" / "firefox"  # conda-forge's
    options.binary_location = str(packaged if packaged.exists() else found)
    options.add_argument("-headless")
    service = webdriver.FirefoxService(need(find("geckodriver"), "geckodriver is not on PATH"))
    with webdriver.Firefox(options, service) as browser:
        yield browser


@contextmanager
def webkit():
    driver = need(find("WebKitWebDriver"), "WebKitWebDriver is not on PATH")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with screen() as display:
        env = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with webdriver.WebKitGTK(options, WebKitService(driver, env=env)) as browser:
            yield browser
