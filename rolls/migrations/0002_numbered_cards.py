"""New rolls store their cards by number. The columns and the old rows stay as they are."""

from django.db import migrations

import rolls.fields


class Migration(migrations.Migration):
    dependencies = [("rolls", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField("roll", "cards", rolls.fields.HitsField()),
                migrations.AlterField("roll", "missed", rolls.fields.KeysField()),
            ]
        )
    ]
