"""Pictures to upload as a logo, and the form that takes them."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageDraw

from accounts import games

RED, NAVY = (200, 30, 40), (10, 20, 60)


def saved(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def square(colour=RED):
    return saved(Image.new("RGB", (200, 200), colour))


def ring(colour):
    picture = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(picture).ellipse((20, 20, 280, 280), outline=colour, width=40)
    return saved(picture)


def choose(client, path="/admin/site/", logo=None, **fields):
    form = {"name": "Oak Hill", "language": "en", "games_on": [str(one) for one in games.main()]}
    files = {} if logo is None else {"logo": SimpleUploadedFile("logo.png", logo)}
    return client.post(path, form | fields | files, follow=True)
