"""`admin_link`: prints a login link for the first admin, or for one whose mail is down."""

from typing import Any

from django.core.management.base import CommandError, CommandParser

from accounts.login import addresses, links
from accounts.models import User
from wordgames.management.base import SiteCommand


class Command(SiteCommand):
    help = "Makes that account an admin, and prints a login link that is good once, for 30 minutes."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, email: str, json: bool, **options: Any) -> None:
        try:
            email = addresses.normalise(email)
        except addresses.BadAddress as error:
            raise CommandError(error) from None
        self.prepare()
        User.objects.make_admin(email)
        _, url = links.make(email, "/admin/", links.Asker())
        if json:
            self.write_json({"email": email, "url": url})
        else:
            self.stdout.write(url)
