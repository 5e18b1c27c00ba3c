"""Makes our admin site the default one."""

from django.contrib.admin import apps


class SiteAdminConfig(apps.AdminConfig):
    default = False
    default_site = "accounts.admin_site.LinkAdminSite"
