"""The mode of a board that is played in a room."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0007_pack_finished_rounds"),
    ]

    operations = [
        migrations.AlterField(
            model_name="wordfrenpuzzle",
            name="mode",
            field=models.CharField(
                choices=[
                    ("daily", "Daily"),
                    ("untimed", "Untimed"),
                    ("world", "World"),
                    ("practice", "Practice"),
                    ("lesson", "Lesson"),
                    ("room", "Room"),
                ],
                max_length=10,
            ),
        ),
    ]
