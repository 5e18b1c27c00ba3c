from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("lexicon", "0003_themes_and_history")]

    operations = [
        migrations.AddField(
            model_name="themegroup",
            name="title_es",
            field=models.CharField(
                blank=True, default="", max_length=60, verbose_name="Spanish title"
            ),
        ),
    ]
