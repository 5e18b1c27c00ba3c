"""Text that is translated where xgettext can't see it, named here so that it is extracted."""

from django.utils.translation import gettext_noop

# A list's columns, which the table reader's notes name.
gettext_noop("word")
gettext_noop("clue")
# Inside f-strings.
gettext_noop("This puzzle can’t be made.")
gettext_noop("%(word)s!")
