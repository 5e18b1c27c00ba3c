"""The routes of lists and work."""

from django.urls import path

from puzzles.classwork.views import doing, lists, teaching

_CLASS = "classes/<int:class_id>/work/"

urlpatterns = [
    path("lists/new/", lists.new, name="new-list"),
    path("lists/<int:list_id>/", lists.page, name="list"),
    path("lists/<int:list_id>/delete/", lists.delete, name="list-delete"),
    path(f"{_CLASS}new/", teaching.new, name="new-work"),
    path(f"{_CLASS}export/", teaching.export, name="work-export"),
    path(f"{_CLASS}hardest/", teaching.list_hardest, name="work-hardest"),
    path(f"{_CLASS}<int:work_id>/", teaching.page, name="class-work"),
    path(f"{_CLASS}<int:work_id>/delete/", teaching.delete, name="work-delete"),
    path("work/<int:work_id>/", doing.work, name="work"),
]
