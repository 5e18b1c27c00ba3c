from datetime import timedelta
from typing import Any

from django.db import migrations, models
from django.utils import timezone


def start_rules_2(apps: Any, schema_editor: Any) -> None:
    """A new site has them at once. One that is in use has published today's puzzles already."""
    in_use = apps.get_model("lexicon", "Edition").objects.exists()
    first_day = timezone.now().date() + timedelta(days=in_use)
    apps.get_model("wordgames", "RulesStart").objects.create(version=2, first_day=first_day)


class Migration(migrations.Migration):
    dependencies = [("wordgames", "0001_site_key"), ("lexicon", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="RulesStart",
            fields=[
                ("version", models.PositiveSmallIntegerField(primary_key=True, serialize=False)),
                ("first_day", models.DateField()),
            ],
        ),
        migrations.RunPython(start_rules_2, migrations.RunPython.noop),
    ]
