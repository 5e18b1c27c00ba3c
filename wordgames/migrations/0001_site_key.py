from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="SiteKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("generated", models.CharField(max_length=200)),
                ("last_used", models.CharField(max_length=64)),
                ("last_salt", models.CharField(max_length=64)),
            ],
        ),
    ]
