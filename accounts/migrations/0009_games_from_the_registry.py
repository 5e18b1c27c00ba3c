from django.db import migrations, models

import accounts.games


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_public_page"),
    ]

    operations = [
        migrations.AlterField(
            model_name="result",
            name="game",
            field=models.CharField(choices=accounts.games.choices, max_length=20),
        ),
    ]
