"""The routes of login, the account's pages, leaderboards and friends."""

from django.urls import path

from accounts.views import friends, leaderboard, login, settings, verify

urlpatterns = [
    path("auth/login", login.page, name="login"),
    path("auth/wait", login.wait, name="login-wait"),
    path("auth/verify", verify.page, name="verify"),
    path("auth/logout", settings.log_out, name="logout"),
    path("account/", settings.account, name="account"),
    path("account/name/", settings.choose_name, name="choose-name"),
    path("account/page/", settings.show_page, name="show-page"),
    path("account/devices/end/", settings.end_devices, name="end-devices"),
    path("account/devices/<int:device_id>/end/", settings.end_devices, name="end-devices"),
    path("account/data.json", settings.download, name="download-data"),
    path("account/delete/", settings.delete, name="delete-account"),
    path("leaderboard", leaderboard.page, name="leaderboard"),
    path("friends", friends.page, name="friends"),
    path("friends/<int:link_id>/<slug:action>/", friends.act, name="friend-act"),
    path("friends/refusals/<int:refusal_id>/undo/", friends.allow, name="friend-allow"),
]
