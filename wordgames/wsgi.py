"""The application that gunicorn serves."""

import os

from django.core.wsgi import get_wsgi_application

from wordgames.web.content_types import with_plain_content_type

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordgames.settings")
application = with_plain_content_type(get_wsgi_application())
