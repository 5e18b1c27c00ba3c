"""The offline page stands in for a proxy's own error page."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.relay import relaying

pytestmark = pytest.mark.once


class Proxy(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(int(self.path.strip("/")) if self.path[1:4].isdigit() else 502)

    def log_message(self, *given):
        pass


def test_a_bad_gateway_is_the_offline_page_and_other_errors_are_their_own(open_page, site):
    with relaying(site) as relay, ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        page = open_page("/privacy/", base_url=relay.url, service_workers="allow")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        relay.site = f"http://127.0.0.1:{proxy.server_port}"
        for status, heading in ((502, "No connection"), (504, "No connection"), (404, "Error")):
            page.goto(f"/{status}/")
            expect(page.locator("h1")).to_contain_text(heading)
        proxy.shutdown()
