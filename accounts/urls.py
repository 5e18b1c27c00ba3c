"""Routes about players."""

from django.urls import path

from accounts.views import settings

urlpatterns = [
    path("auth/logout", settings.log_out, name="logout"),
    path("account/", settings.account, name="account"),
    path("account/name/", settings.choose_name, name="choose-name"),
    path("account/devices/end/", settings.end_devices, name="end-devices"),
    path("account/devices/<int:device_id>/end/", settings.end_devices, name="end-devices"),
    path("account/data.json", settings.download, name="download-data"),
    path("account/delete/", settings.delete, name="delete-account"),
]
