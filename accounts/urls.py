"""The routes of login, the account's pages, leaderboards, friends, groups and classes."""

from django.urls import include, path

from accounts.views import friends, leaderboard, login, settings, site_invitation, verify
from accounts.views.classes import pupils, teaching
from accounts.views.groups import devices, joining, table
from accounts.views.groups import settings as group_settings

_group = [
    path("", table.page, name="group"),
    path("react/", table.react, name="group-react"),
    path("settings/", group_settings.page, name="group-settings"),
    path("invitation/", group_settings.replace_invitation, name="group-invitation"),
    path("leave/", group_settings.leave, name="group-leave"),
    path("delete/", group_settings.delete, name="group-delete"),
    path("members/<int:member_id>/", group_settings.rename, name="member-rename"),
    path("members/<int:member_id>/<slug:action>/", group_settings.act, name="member-act"),
]
_class = [
    path("", teaching.page, name="class"),
    path("pupils/", teaching.pupils, name="class-pupils"),
    path("pupils/<int:pupil_id>/", teaching.pupil, name="class-pupil"),
    path("cards.pdf", teaching.print_cards, name="class-cards"),
    path("scores/", pupils.scores, name="class-scores"),
    path("settings/", teaching.settings, name="class-settings"),
    path("delete/", teaching.delete, name="class-delete"),
]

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
    path("friends/invitation/<str:token>/", friends.invitation, name="friend-invitation"),
    path("groups/", joining.mine, name="groups"),
    path("groups/new/", joining.new, name="new-group"),
    path("groups/device/", devices.offer, name="device"),
    path("groups/device/<slug:secret>/", devices.arrive, name="device-link"),
    path("groups/<int:group_id>/", include(_group)),
    path("teachers/", teaching.about, name="teachers"),
    path("classes/new/", teaching.new, name="new-class"),
    path("classes/<int:class_id>/", include(_class)),
    path("pupil/", pupils.log_in, name="pupil"),
    path("pupil/leave/", pupils.leave, name="pupil-leave"),
    path("join/", joining.enter_code, name="enter-code"),
    path("join/<str:code>/", joining.invitation, name="join"),
    path("invitation/<str:code>/", site_invitation.page, name="site-invitation"),
]
