"""A name for a browser, as it describes itself."""

from django.http import HttpRequest
from ua_parser import parse_os, parse_user_agent


def device_name(request: HttpRequest) -> str:
    """Names the browser, as "Firefox on Android". It is a claim: a browser can say anything."""
    claim = request.headers.get("User-Agent", "")[:400]
    browser, system = parse_user_agent(claim), parse_os(claim)
    name = browser.family if browser else "An unknown browser"
    name += f" on {system.family}" if system else ""
    return "".join(filter(str.isprintable, name))[:80]
