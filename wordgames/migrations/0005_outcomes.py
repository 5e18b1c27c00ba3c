from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordgames", "0004_zone_history"),
    ]

    operations = [
        migrations.CreateModel(
            name="Outcome",
            fields=[
                ("key", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("at", models.DateTimeField()),
                ("machine", models.CharField(max_length=255)),
                ("subject", models.TextField()),
                ("size", models.BigIntegerField(default=0)),
                ("error", models.TextField(default="")),
            ],
        ),
    ]
