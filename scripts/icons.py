"""Draws the installed app's icons from static/img/icon.svg. Run it with .venv's Python."""

import shutil
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

IMAGES = Path(__file__).resolve().parents[1] / "static" / "img"
BACKDROP = "#261f43"
# Name, side, the tile's share of the side, backdrop. A mask may cut all but a circle 80% wide,
# and iOS fills whatever is transparent with black.
ICONS = (
    ("icon-192", 192, 1.0, "none"),
    ("icon-512", 512, 1.0, "none"),
    ("icon-maskable", 512, 0.66, BACKDROP),
    ("icon-apple", 180, 0.76, BACKDROP),
)


def main() -> None:
    source = "data:image/svg+xml;base64," + b64encode((IMAGES / "icon.svg").read_bytes()).decode()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, side, share, backdrop in ICONS:
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(
                f'<body style="display: grid; place-items: center; height: 100vh; margin: 0; '
                f'background: {backdrop}"><img src="{source}" width="{round(side * share)}">'
            )
            picture = Image.open(BytesIO(page.screenshot(omit_background=True)))
            # A browser may fetch one on a first visit, and a palette makes it far smaller.
            picture.quantize(64).save(IMAGES / f"{name}.png", optimize=True)
            print(f"Wrote static/img/{name}.png.")


if __name__ == "__main__":
    main()
