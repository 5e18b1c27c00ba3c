"""The application that gunicorn serves."""

import os

from django.core.wsgi import get_wsgi_application

from wordgames.web.request_validation import guarded

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordgames.settings")
application = guarded(get_wsgi_application())
