"""Loads the games and features, and makes our admin site the default one."""

from django.apps import AppConfig
from django.contrib.admin import apps
from django.utils.module_loading import autodiscover_modules


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        autodiscover_modules("game")  # As Django imports each installed app's admin.py.
        autodiscover_modules("feature")


class SiteAdminConfig(apps.AdminConfig):
    default = False
    default_site = "accounts.admin_site.LinkAdminSite"
