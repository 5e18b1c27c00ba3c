from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordgames", "0002_rules_start"),
    ]

    operations = [
        migrations.CreateModel(
            name="SiteLogo",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("size", models.CharField(max_length=16, unique=True)),
                ("digest", models.CharField(max_length=16)),
                ("png", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="SiteSettings",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(default="Wordgames", max_length=40)),
                ("welcome", models.CharField(blank=True, default="", max_length=160)),
                ("contact", models.CharField(blank=True, default="", max_length=200)),
                ("accent", models.CharField(blank=True, default="", max_length=7)),
                ("logo", models.CharField(blank=True, default="", max_length=16)),
                ("language", models.CharField(default="en", max_length=8)),
                ("games_off", models.JSONField(blank=True, default=list)),
                ("family_mode", models.BooleanField(default=False)),
            ],
            options={
                "verbose_name": "site settings",
                "verbose_name_plural": "site settings",
            },
        ),
    ]
