from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordgames", "0003_site_settings"),
    ]

    operations = [
        migrations.CreateModel(
            name="ZoneHistory",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("zones", models.JSONField()),
                ("served", models.BooleanField(default=False)),
            ],
        ),
    ]
