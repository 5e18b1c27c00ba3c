"""Good requests for every route: from the URL resolver, and from the pages' own forms and links."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from unittest.mock import patch
from urllib.parse import parse_qsl, unquote, urljoin, urlsplit

from bs4 import BeautifulSoup
from django.http import QueryDict
from django.urls import get_resolver, resolve
from django.utils.regex_helper import normalize

from tests.wordgames.junk.sending import File, Request, send
from tests.wordgames.junk.world import WORDS

_LIST = (
    "otter,badger,weasel,stoat,marten,ferret,mink,skunk,sable,polecat,hyena,fisher,ermine,"
    "beaver,raccoon,mongoose,civet,meerkat,dingo,wolf,jackal,coyote,lynx,bobcat,puma,ocelot"
)
# For the fields that a page leaves empty: by "last part of the path.name", or by the name alone.
TYPED = {
    "email": "someone@example.test",
    "username": "Alex",
    "nickname": "Cleo",
    "new.name": "Cousins",
    "confirm": "delete",
    "word": "stone",
    "guess": "stone",
    "report.word": "blorpish",
    "add.word": "blorpet",
    "words": WORDS,
    "add.words": _LIST.replace(",", "\n"),
    "grid": "otter\nabcde\nfghij\nklmno\nstoat",
    "text": "blorpy",
    "title": "Weasels",
    "slug": "weasels",
    "path": "animals/weasels",
    "spanish": "piedra",
    "blurb": "Long and thin.",
    "position": "99",
    "ipa": "stoʊn",
    "origins": "Latin",
    "q": "wren",
    "import.theme": "animals/weasels",
    "import.text": "",
    "make.size": "12",
}
# Parsing whole pages would take longer than rendering them.
_PARTS = re.compile(r'<form.*?</form>|<a [^>]*href="[^">]*\?.*?</a>', re.DOTALL)
UPLOADS = {
    "definition": "word,definition,example\nwren,A tiny brown bird.,A wren sang.",
    "translation": "word,spanish,theme\neagle,aguilucho,animals/birds",
    "theme": _LIST.replace(",", "\n"),
}


@dataclass
class Target:
    """A request that works, with what is needed to spoil it."""

    who: str
    route: str
    request: Request
    status: int = 0
    read: set = field(default_factory=set)  # the names that the view looked for

    @property
    def reached(self):
        return self.status not in (0, 403, 404, 405, 429)


def routes(patterns=None, route="", pattern=""):
    """Each route as a match names it, with its name, and its path as a template."""
    for one in get_resolver().url_patterns if patterns is None else patterns:
        own = str(one.pattern).removeprefix("^") if route else str(one.pattern)
        regex = pattern + one.pattern.regex.pattern.removeprefix("^")
        if hasattr(one, "url_patterns"):
            yield from routes(one.url_patterns, route + own, regex)
        else:
            template, parts = normalize(regex)[0]
            yield route + own, one.name, f"/{template}", parts


def route_of(path):
    return resolve(path.removeprefix("/es") if path.startswith("/es/") else path).route


def gather(visitors):
    """The targets of each route."""
    found = defaultdict(list)
    for visitor in visitors:
        seen = set()
        queue = [(request, 0) for request in _starts(visitor)]
        for request, depth in queue:
            route = route_of(request.path)
            if (kind := _kind(route, request)) in seen or not _concerns(visitor, route):
                continue
            seen.add(kind)
            target, reply = _tried(visitor, route, request)
            found[route].append(target)
            if reply.status == 405 and request.method == "GET":
                queue.append((request.but(method="POST"), depth))
            elif depth < 2 and "html" in reply.headers.get("Content-Type", "") and target.reached:
                queue += [(each, depth + 1) for each in _offered(request, reply.text)]
    return found


def _concerns(visitor, route):
    """An admin plays as any player does, and the others get no further than the admin's door."""
    if visitor.name == "pupil":
        return route.startswith("work/")
    if route in ("admin/", "admin/login/"):
        return True
    return route.startswith("admin/") == (visitor.name == "admin")


def _starts(visitor):
    for route, name, template, parts in routes():
        if not _concerns(visitor, route):
            continue
        model = route.split("/")[2] if route.count("/") > 2 else ""
        keys = {part: (f"{name}.{part}", f"{model}.{part}", part) for part in parts}
        values = {
            part: next((visitor.values[key] for key in keys[part] if key in visitor.values), "1")
            for part in parts
        }
        # A whole dictionary takes seconds to export.
        query = (("q", "wren"),) if "export" in route else ()
        yield Request(template % values, query=query, cookies=visitor.cookies)
    for page in visitor.pages:
        yield _asking(Request("/", cookies=visitor.cookies), page)
    for path, fields in visitor.posts.items():
        yield Request(path, "POST", fields=tuple(fields.items()), cookies=visitor.cookies)


def _kind(route, request):
    if request.method == "GET":  # Junk is also sent under the other names that the view reads.
        return route, bool(request.query), "key" in dict(request.query)
    names = {re.sub(r"\d+", "", name) for name, _ in request.fields}
    return route, request.method, frozenset(names), dict(request.fields).get("action")


def _tried(visitor, route, request):
    target = Target(visitor.name, route, request)

    def noting(method):
        def note(self, name, *args, **kwargs):
            target.read.add(name)
            return method(self, name, *args, **kwargs)

        return note

    methods = ("__getitem__", "__contains__", "getlist")
    with patch.multiple(QueryDict, **{name: noting(getattr(QueryDict, name)) for name in methods}):
        # What a page stores, such as the day's puzzle, is kept so that it is made only once.
        reply = send(request, keep=request.method == "GET")
    assert not reply.faults, (request, reply.faults)
    target.read -= {"csrfmiddlewaretoken"}
    turned_away = "login" in reply.headers.get("Location", "") and "login" not in route
    target.status = 403 if turned_away else reply.status
    return target, reply


def _asking(page, address):
    url = urlsplit(urljoin(page.path, address))
    query = tuple(parse_qsl(url.query)) if address else page.query
    return Request(unquote(url.path), query=query, cookies=page.cookies)


def _offered(page, html):
    soup = BeautifulSoup("".join(_PARTS.findall(html)), "html.parser")
    for link in soup.find_all("a", href=re.compile(r"^(/[^?]*)?\?.")):
        yield _asking(page, link["href"])
    for form in soup.find_all("form"):
        method = "POST" if form.has_attr("hx-post") else form.get("method", "get").upper()
        if method == "DIALOG":
            continue
        request = _asking(page, form.get("action") or form.get("hx-post", "")).but(method=method)
        for fields in _submissions(form, request.path.strip("/").split("/")):
            yield request.but(**{"fields" if method == "POST" else "query": tuple(fields)})


def _submissions(form, path):
    """The form as it stands, with each of its buttons and each of an admin list's actions."""
    fields = list(_filled(form, path))
    if actions := form.select("select[name=action] option[value]:not([value=''])"):
        row = [("_selected_action", box["value"]) for box in form.select(".action-select")[:1]]
        for action in actions:
            yield [("action", action["value"]), ("select_across", "0"), ("index", "0"), *row]
        if form.select("[name=_save]"):
            yield [*fields, ("_save", "Save")]
        return
    buttons = form.select("button[name], input[type=submit][name]:not([name^=_])")
    if not (buttons and path[0] == "admin") or "import" in path:
        yield fields
    for button in {button["name"]: button for button in buttons}.values():
        yield [*fields, (button["name"], button.get("value", ""))]
    if any(isinstance(value, File) for _, value in fields) and "import" not in path:
        yield [pair for pair in fields if not isinstance(pair[1], File)]


def _filled(form, path):
    ticked = defaultdict(int)
    for control in form.select("input[name], select[name], textarea[name]"):
        name, kind = control["name"], control.get("type", control.name)
        if kind == "submit" or name in ("csrfmiddlewaretoken", "_selected_action"):
            continue
        if kind in ("checkbox", "radio"):
            unchosen = not form.find(attrs={"name": name, "checked": True})
            wanted = {"cell": 2, "skip_refused": 1}.get(name, kind == "radio")
            if control.has_attr("checked") or (unchosen and ticked[name] < wanted):
                ticked[name] += 1
                yield name, control.get("value", "on")
        elif kind == "select":
            option = control.select_one("[selected]:not([value=''])")
            option = option or control.select_one("option:not([value=''])")
            yield name, option.get("value", option.text) if option else ""
        elif kind == "file":
            typed = TYPED["grid"] if "grid" in name else UPLOADS.get(path[-2], "otter\nblorpy")
            yield name, File(b"list.csv", typed.encode())
        else:
            value = control.text.strip() if kind == "textarea" else control.get("value", "")
            typed = TYPED.get(f"{path[-1]}.{name}", TYPED.get(name, ""))
            yield name, value or ("" if kind == "hidden" else typed)
