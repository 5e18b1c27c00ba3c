"""Junk, and the ways to put it into one part of a good request."""

import json
from zlib import crc32

from django.contrib import admin
from hypothesis import strategies as st

from tests.wordgames.junk.sending import FORM, MULTIPART, File, multipart, raw
from wordgames.lexicon.tables import write_xlsx

NUMBERS = [
    *(str(edge + step) for edge in (2**15, 2**31, 2**63) for step in (-1, 0)),
    *("0", "-1", "-0", "9999", "999999999999", f"-{2**63 + 1}", "9" * 40, "9" * 5000, "0" * 5000),
    *("1e400", "1.5", "nan", "inf", "0x10", "1_000", "+1", " 1 ", "1,2", "-1,-1", "1.2.-3"),
    *("²", "٣", "１２", "①", "½"),
]
DATES = [
    *("0001-01-01", "9999-12-31", "0000-00-00", "2999-12-31", "2025-02-30", "٢٠٢٥-٠١-٠١"),
    *("0001-01", "9999-12", "2025-13", "2025-W01-1", "20250101"),
    *("0001-01-01 00:00:00+14:00", "9999-12-31 23:59:59-14:00", "2025-01-01T25:00+99:00"),
]
TEXTS = [
    *("", " ", "\0", "a\0b", "\r\n", "a\nb", "\x1b[0m", "\x7f", "\x85", "\u2028", "\ufeff"),
    *("\ud800", "\udfff\ud800", "\uffff", "\U0010ffff", "\u202eabc", "e" + "\u0301" * 300),
    *("İ" * 20, "ß" * 32, "ﷺ" * 20, "ǆ", "\u212a", "😀" * 60, "ñ", "漢字"),
    *("'", '"', "\\", "%", "%s", "%(a)s", "%00", "%ff", "{0}", "{", "<b>", "(", "*", "_", "."),
    *("..", "/", "//", "/\\", "/[", "a/b", "a:b:c", "=1+1", "a@b", "_5F_00", "\\u0000", "\\ud800"),
    *("null", "true", "None", "[]", "{}", '{"a": 1}', "[" * 3000, '"\\u0000"', '"\\ud800"'),
    *("a" * size for size in (21, 33, 61, 101, 201, 301, 501, 3000, 60_000, 70_000)),
    *("a " * 1500, "a," * 1500, "a\n" * 1500, "/" + "é" * 499),
]
BYTES = [b"\xff", b"\xc3", b"\xc0\x80", b"\xf4\x90\x80\x80", b"caf\xe9", "wren".encode("utf-16")]
CHARSETS = ["utf-16", "utf-7", "latin-1", "hex", "idna", "unicode_escape", "undefined", "x", ""]
CONTENT_TYPES = [
    *("", "text/plain", "application/json", "multipart/form-data", "multipart/mixed", ";", FORM),
    *(f"multipart/form-data; boundary={each}" for each in ("", "é", "x" * 300, '"', "other")),
    *(f"{kind}; charset={each}" for kind in (FORM, MULTIPART) for each in CHARSETS),
    *(f"{FORM}; charset*={each}''%ff%00" for each in CHARSETS),
    *(f"{FORM}; a*0=b; a*=c", f"{FORM}; a*{'9' * 5000}=b", f"{FORM}; charset*=utf-8''a%00"),
]
PART_HEADERS = [
    *(f"Content-Disposition: form-data; name=a; filename*={each}''+2AA-" for each in CHARSETS),
    *(f"Content-Disposition: form-data; {each}" for each in ("", "name", "a*0=b; a*=c", "=;=")),
    "Content-Disposition: form-data; name=a\r\nContent-Transfer-Encoding: base64",
    "Content-Disposition: form-data; name=a; filename=b\r\nContent-Transfer-Encoding: base64",
    "Content-Disposition: form-data; name=a; filename=b\r\nContent-Length: x",
    *("", "x", "a: " + "b" * 2000),
]
HEADERS = [
    *("Host", "Origin", "Referer", "User-Agent", "Accept", "Accept-Language", "Accept-Encoding"),
    *("X-Forwarded-For", "X-Forwarded-Proto", "X-CSRFToken", "Cookie", "Content-Length"),
    *("If-None-Match", "If-Match", "If-Modified-Since", "Range", "Transfer-Encoding"),
    *("HX-Request", "HX-Current-URL", "HX-History-Restore-Request", "HX-Target", "HX-Trigger"),
]
ADDRESSES = ["http://[", "http://localhost:x/", "http://localhost/\0", "//[::", "http://a\u2100b/"]
COOKIES = "sessionid csrftoken browser waiting display messages race django_language".split()  # noqa: SIM905
LIST_PARAMETERS = "q o p all e _popup _to_field _facets _changelist_filters".split()  # noqa: SIM905
LOOKUPS = ["", *(f"__{each}" for each in "exact in gte lt isnull regex year range a".split())]  # noqa: SIM905


class Spoiler:
    """Draws for one route. Each starts its lists at a place of its own, because Hypothesis
    favours the first choices, and a quick run makes only a few draws a route."""

    def __init__(self, draw, route):
        self.draw, self.route, self.picks = draw, route, 0

    def pick(self, choices):
        self.picks += 1
        start = crc32(f"{self.route} {self.picks}".encode())
        return choices[(start + self.draw(st.integers(0, len(choices) - 1))) % len(choices)]

    def junk(self, good=""):
        pool = self.pick([NUMBERS, NUMBERS, DATES, TEXTS, TEXTS, TEXTS, BYTES, None])
        free = st.text(st.characters(), max_size=40) | st.binary(max_size=40)
        junk, good = raw(self.pick(pool) if pool else self.draw(free)), raw(good)
        half = len(good) // 2
        return self.pick([junk, junk, junk, good + junk, good[:half] + junk + good[half:]])

    def spoil(self, target):
        request = target.request
        if self.pick([False, True]):
            request = request.with_headers({"HX-Request": "true"})
        if request.path.startswith("/wordsearch/") and self.pick([False, True]):
            request = request.but(path=f"/es{request.path}")
        ways = [self.header, self.cookie, self.envelope]
        ways += [self.path] * (4 if "<" in target.route else 0)
        ways += [self.field] * (12 if request.fields or request.query or target.read else 1)
        ways += [self.upload] * (8 if request.has_files else 0)
        ways += [self.list_filter] * (8 if _listed_model(target.route) else 0)
        ways += [self.body] * (2 if request.method == "POST" else 0)
        return self.pick(ways)(request, target)

    def path(self, request, target):
        parts, fixed = request.path.split("/"), {*target.route.split("/"), "es"}
        at = self.pick([at for at, part in enumerate(parts) if part not in fixed] or [1])
        parts[at] = self.junk(parts[at])[:4000]  # gunicorn refuses a longer request line.
        return request.but(path=b"/".join(map(raw, parts)))

    def field(self, request, target):
        where = "fields" if request.method == "POST" and self.pick([1, 1, 1, 1, 0]) else "query"
        pairs = getattr(request, where)
        name = self.pick(sorted({*dict(pairs), *target.read}) or ["next"])
        good = dict(pairs).get(name, "")
        junk = self.junk("" if isinstance(good, File) else good)
        values = [[junk]] * 8 + [[], [good, junk], [junk, good], [good] * 1001]
        if where == "fields":
            values.append([File(b"a.txt", junk)])
        kept = [pair for pair in pairs if pair[0] != name]
        return request.but(**{where: (*kept, *((name, value) for value in self.pick(values)))})

    def list_filter(self, request, target):
        fields = [field.name for field in _listed_model(target.route)._meta.get_fields()]
        lookup = self.pick(fields) + self.pick(LOOKUPS)
        name = self.pick([lookup, self.pick(LIST_PARAMETERS)])
        if "export" in target.route and name == "q":
            name = lookup  # An empty search would export the whole dictionary.
        return request.but(query=(*request.query, (name, self.junk()[:4000])))

    def upload(self, request, target):
        files = [pair for pair in request.fields if isinstance(pair[1], File)]
        name, good = self.pick(files)
        rows = [line.split(",") for line in good.content.decode().split("\n")]
        row = self.pick(rows)
        at = self.pick(range(len(row)))
        row[at] = self.junk(row[at]).decode(errors="replace")
        text = "\n".join(map(",".join, rows))
        contents = [
            lambda: self.junk(good.content),
            lambda: text.encode(self.pick(["utf-8", "utf-8", "utf-16", "utf-32-be"])),
            lambda: write_xlsx(rows).replace(b"xl/", self.pick([b"xl/", b"xl/", b"x\0/"])),
            lambda: json.dumps({"grid": rows, "words": row}).encode(),
        ]
        spoilt = self.pick([None, *contents])
        file = File(good.name, spoilt()) if spoilt else File(self.junk(good.name), good.content)
        return request.but(fields=(*(p for p in request.fields if p[0] != name), (name, file)))

    def header(self, request, target):
        name = self.pick(HEADERS)
        is_address = name in ("Origin", "Referer", "HX-Current-URL") and self.pick([True, False])
        return request.with_headers({name: self.pick(ADDRESSES) if is_address else self.junk()})

    def cookie(self, request, target):
        name = self.pick(COOKIES)
        junk = self.junk(request.cookies.get(name, "abcdefgh"))
        escaped = b'"%s"' % b"".join(b"\\%03o" % byte for byte in junk[:1000])
        return request.but(cookies=request.cookies | {name: self.pick([junk, escaped])})

    def envelope(self, request, target):
        ways = [
            lambda: request.with_headers({"Content-Type": self.pick(CONTENT_TYPES)}),
            lambda: request.but(raw_query=self.junk("a=%&%zz=&&=")),
            lambda: request.but(method=self.pick(["HEAD", "POST", "PUT", "OPTIONS", "JUNK"])),
        ]
        return self.pick(ways)()

    def body(self, request, target):
        # Over 64 KB, a view that takes large forms has them read by other code.
        padding = [("padding", "x" * 70_000)] if request.has_files and self.pick([0, 1]) else []
        whole = multipart([*request.fields, *padding])
        cut = self.draw(st.integers(0, len(whole)))
        bodies = [
            whole[:cut],
            whole[:cut] + self.junk() + whole[cut:],
            whole.replace(b"\r\n", b"\n"),
            b"--BoUnDaRy\r\n%s\r\n\r\nabc\r\n%s" % (raw(self.pick(PART_HEADERS)), whole),
            self.junk(),
        ]
        kind = self.pick([MULTIPART, MULTIPART, FORM, self.pick(CONTENT_TYPES)])
        return request.but(raw_body=self.pick(bodies)).with_headers({"Content-Type": kind})


def _listed_model(route):
    for model in admin.site._registry:
        start = f"admin/{model._meta.app_label}/{model._meta.model_name}/"
        if route == start or route.startswith(f"{start}export"):
            return model
    return None
