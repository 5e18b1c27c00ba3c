from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0005_goals_and_twists"),
    ]

    operations = [
        migrations.AddField(
            model_name="round",
            name="packed",
            field=models.BinaryField(max_length=1048576, null=True),
        ),
    ]
