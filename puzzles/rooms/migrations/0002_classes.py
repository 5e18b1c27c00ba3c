"""The class whose room it is."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0014_classes"),
        ("rooms", "0001_rooms"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="school_class",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="accounts.schoolclass",
            ),
        ),
    ]
