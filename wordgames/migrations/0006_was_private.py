from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordgames", "0005_outcomes"),
    ]

    operations = [
        migrations.AddField(
            model_name="sitekey",
            name="was_private",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
