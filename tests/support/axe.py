"""axe-core, run on a page as it stands."""

from importlib.resources import files

SOURCE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
EVERYTHING = {"type": "tag", "values": TAGS}
COLOURS = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}
# A scheme changes only colours, so every other rule runs once at each width.
VIEWS = [
    (360, 640, "light", EVERYTHING),
    (360, 640, "dark", COLOURS),
    (1280, 800, "dark", EVERYTHING),
    (1280, 800, "light", COLOURS),
]
# axe gives no verdict on text over a gradient, and the body has one. So the body is made flat:
# plain paper at one width, and the gradient's strongest visible tint at the other.
RUN = """async (runOnly) => {
    await document.fonts.ready;
    const tint = innerWidth > 360 ? 65 : 0;
    const { style } = document.body;
    if (!location.pathname.startsWith("/admin/"))
        style.background = `color-mix(in srgb, var(--accent-soft) ${tint}%, var(--paper))`;
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    style.background = "";
    return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(
        (node) => `${id}: ${node.target}: ${node.failureSummary.replace(/\\s+/g, " ")}`
    ));
}"""
OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `sideways: ${box.localName} is ${box.scrollWidth} px wide`)"""


class Audit:
    """Gathers the faults of each state that one page is brought to."""

    def __init__(self, page):
        self.page, self.faults, self.errors = page, [], []
        page.on("console", self._note)

    def _note(self, message):
        # On a busy machine a slow request is given up and sent again, and htmx logs that.
        retried = message.text.startswith(("htmx:timeout", "htmx:afterRequest"))
        if message.type == "error" and not retried:
            self.errors.append(f"console: {message.text} {message.location['url']}")

    def visit(self, *paths, status=200):
        for path in paths:
            assert self.page.goto(path).status == status, path
            self.check(path, refused=status != 200)

    def check(self, state, refused=False):
        """`refused` allows the line that Chromium logs for a reply of 4xx."""
        page = self.page
        page.wait_for_load_state()
        if not page.evaluate("'axe' in window"):
            # Not a script tag: the site's Content Security Policy stays on, and would refuse one.
            page.evaluate(SOURCE)
        for width, height, scheme, rules in VIEWS:
            page.set_viewport_size({"width": width, "height": height})
            page.emulate_media(color_scheme=scheme)
            self.faults += [
                f"{state} ({width}, {scheme}) {one}" for one in page.evaluate(RUN, rules)
            ]
        page.set_viewport_size({"width": 320, "height": 640})
        errors = [one for one in self.errors if not (refused and "status of 4" in one)]
        self.faults += [f"{state} {one}" for one in page.evaluate(OVERFLOW) + errors]
        self.errors.clear()
        page.set_viewport_size({"width": 360, "height": 640})
