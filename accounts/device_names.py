"""Shows a device's name, which is stored in English, in the page's language."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

UNKNOWN = gettext_noop("An unknown browser")


def shown_device(name: str) -> str:
    browser, _on, system = name.partition(" on ")
    browser = _(UNKNOWN) if browser == UNKNOWN else browser
    if not system:
        return browser
    return _("%(browser)s on %(system)s") % {"browser": browser, "system": system}
