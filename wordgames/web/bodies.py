"""Reads the forms of views that have a `body_limit`.

Django has one limit on form fields for the whole site, which stays small for all other views.
"""

from typing import Any

from django.conf import settings
from django.core.exceptions import BadRequest, TooManyFieldsSent
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.files.uploadhandler import MemoryFileUploadHandler
from django.http import HttpRequest, QueryDict, UnreadablePostError
from django.http import multipartparser as multipart
from django.urls import Resolver404, resolve
from django.utils.datastructures import MultiValueDict

from wordgames.core.body_limits import BodyLimit, declared_limit


def stated_length(request: HttpRequest) -> int:
    """Python refuses to read thousands of digits, and twenty are over any limit."""
    digits = request.META.get("CONTENT_LENGTH", "").lstrip("0")[:20]
    return int(digits) if digits.isdecimal() else 0


def limit_for(request: HttpRequest) -> BodyLimit:
    try:
        declared = declared_limit(resolve(request.path_info).func)
    except Resolver404:
        declared = None
    return declared or BodyLimit(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def allow_large_form(request: HttpRequest) -> None:
    """Call it once the body's length is known to be within the view's limit."""
    if request.content_type == "multipart/form-data":
        request.upload_handlers = [_WholeForm(request)]
    elif request.content_type == "application/x-www-form-urlencoded":
        try:
            request.POST = QueryDict(request.read(), encoding="utf-8")
        except UnreadablePostError as error:  # The sender left.
            raise BadRequest from error
        # Otherwise a look at FILES would parse the spent body again, and empty the form.
        request._files = MultiValueDict()  # type: ignore[attr-defined]


class _WholeForm(MemoryFileUploadHandler):
    def handle_raw_input(
        self, input_data: Any, meta: Any, length: int, boundary: Any, encoding: str | None = None
    ) -> Any:
        fields = QueryDict(mutable=True)
        files: MultiValueDict[str, SimpleUploadedFile] = MultiValueDict()
        parts: Any = multipart.Parser(
            multipart.LazyStream(multipart.ChunkIter(input_data, self.chunk_size)), boundary
        )
        for count, (_, headers, stream) in enumerate(parts):
            if count > settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:
                raise TooManyFieldsSent
            content = stream.read()
            _, about = headers.get("content-disposition", ("", {}))
            name = about.get("name", b"").decode(errors="replace")
            if about.get("filename"):
                shown = about["filename"].decode(errors="replace")
                files.appendlist(name, SimpleUploadedFile(shown, content))
            elif name:
                fields.appendlist(name, content.decode(errors="replace"))
        return fields, files
