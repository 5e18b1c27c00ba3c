from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lexicon", "0004_group_spanish_title"),
    ]

    operations = [
        migrations.CreateModel(
            name="GrimWord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=32, unique=True)),
            ],
        ),
        migrations.AddField(
            model_name="definition",
            name="american",
            field=models.CharField(
                blank=True, default="", max_length=32, verbose_name="American spelling"
            ),
        ),
        migrations.AddField(
            model_name="definition",
            name="british",
            field=models.CharField(
                blank=True, default="", max_length=32, verbose_name="British spelling"
            ),
        ),
        migrations.AddField(
            model_name="definition",
            name="further",
            field=models.TextField(
                blank=True,
                default="",
                help_text="Up to 5, one a line: “verb | to rest | We sat down.” End a sexual or graphic one with “| mature”.",
                max_length=2600,
                verbose_name="further meanings",
            ),
        ),
        migrations.AddField(
            model_name="definition",
            name="mature",
            field=models.BooleanField(
                default=False,
                help_text="The meaning is sexual or graphic, so family mode leaves it out.",
            ),
        ),
        migrations.AddField(
            model_name="theme",
            name="senses",
            field=models.TextField(
                blank=True,
                default="",
                help_text="For a word with several meanings, a line such as “crane: bird” puts the one that holds those words first on its card. It acts at once.",
            ),
        ),
    ]
