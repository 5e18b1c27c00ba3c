"""Names the app in the admin."""

from django.apps import AppConfig


class LexiconConfig(AppConfig):
    name = "wordgames.lexicon"
    verbose_name = "Dictionary"
