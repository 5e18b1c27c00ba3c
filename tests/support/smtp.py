"""A real SMTP server on the loopback."""

import asyncio
import re
import socket
import threading
from contextlib import contextmanager
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller


class Inbox:
    def __init__(self):
        self.messages = []
        self.replies = {}  # by command, in place of success; for DATA, None never answers
        self.answering = threading.Event()  # Clear it, and the answer to DATA is held till set.
        self.answering.set()
        self.refuses_html = False

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.replies.get("RCPT", "250 OK")

    async def handle_QUIT(self, server, session, envelope):
        return self.replies.get("QUIT", "221 Bye")

    async def handle_DATA(self, server, session, envelope):
        self.messages.append(message_from_bytes(envelope.content, policy=policy.default))
        if not self.answering.is_set():
            await asyncio.to_thread(self.answering.wait, 30)
        if self.refuses_html and self.messages[-1].get_body(["html"]):
            return "554 Looks like spam"
        if (reply := self.replies.get("DATA", "250 OK")) is None:
            await asyncio.Event().wait()
        return reply

    def last_link(self):
        return re.search(r"http\S+", self.messages[-1].get_body(["plain"]).get_content())[0]


def mail_on_its_way():
    """The threads that send a private site's login emails after the reply."""
    return [thread for thread in threading.enumerate() if thread.name == "login email"]


def wait_for_mail():
    for thread in mail_on_its_way():
        thread.join(60)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def smtp_server(**options):
    inbox = Inbox()
    inbox.port = free_port()
    controller = Controller(inbox, hostname="127.0.0.1", port=inbox.port, **options)
    controller.start()
    try:
        yield inbox
    finally:
        inbox.answering.set()
        controller.stop()
