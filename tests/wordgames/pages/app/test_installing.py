"""The manifest, its icons and the worker's script."""

from django.conf import settings
from PIL import Image


def test_each_icon_is_the_size_that_the_manifest_says(client, db):
    reply = client.get("/manifest.webmanifest")
    assert reply["Content-Type"] == "application/manifest+json"
    icons = reply.json()["icons"]
    assert [(icon["sizes"], icon["purpose"]) for icon in icons] == [
        ("192x192", "any"),
        ("512x512", "any"),
        ("512x512", "maskable"),
    ]
    for icon in icons:
        with Image.open(settings.ASSETS / icon["src"].lstrip("/")) as picture:
            assert f"{picture.width}x{picture.height}" == icon["sizes"]
            corner = picture.convert("RGBA").getpixel((0, 0))
            assert corner[3] == (255 if icon["purpose"] == "maskable" else 0)


def test_the_worker_is_checked_each_time_and_sent_only_when_changed(client, db):
    reply = client.get("/sw.js")
    assert "no-cache" in reply["Cache-Control"]
    assert client.get("/sw.js", headers={"If-None-Match": reply["ETag"]}).status_code == 304


def test_static_files_forbid_sniffing(client, settings):
    settings.WHITENOISE_USE_FINDERS = settings.WHITENOISE_AUTOREFRESH = True
    reply = client.head("/static/js/site.js")
    assert (reply.status_code, reply["X-Content-Type-Options"]) == (200, "nosniff")
