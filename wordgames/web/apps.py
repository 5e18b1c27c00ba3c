"""Django's static files, without what the libraries ship and no page asks for."""

from django.contrib.staticfiles import apps


class UsedFilesConfig(apps.StaticFilesConfig):
    ignore_patterns = [
        *apps.StaticFilesConfig.ignore_patterns,
        *("*htm*-4*", "ext"),  # django-htmx's. Some hold text that is taken for a missing import.
        *("jquery.js", "xregexp.js", "select2.full.js"),  # The admin uses their minified twins.
    ]
