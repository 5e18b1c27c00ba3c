"""The routes of rooms."""

from django.urls import path

from puzzles.rooms.views import hosting, opening, pages, playing, polling

urlpatterns = [
    path("new/", opening.new, name="new-room"),
    path("class/<int:class_id>/", opening.for_class, name="class-room"),
    path("<str:code>/", pages.room, name="room"),
    path("<str:code>/screen/", pages.screen, name="room-screen"),
    path("<str:code>/leave/", pages.leave, name="room-leave"),
    path("<str:code>/game/", opening.change_game, name="room-game"),
    path("<str:code>/host/", hosting.act, name="room-host"),
    path("<str:code>/news/", polling.news, name="room-news"),
    path("<str:code>/board/", playing.board, name="room-board"),
    path("<str:code>/move/", playing.move, name="room-move"),
]
