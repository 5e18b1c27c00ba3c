"""Rooms."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0013_digests"),
    ]

    operations = [
        migrations.CreateModel(
            name="Room",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=6, unique=True)),
                ("secret", models.CharField(max_length=32)),
                ("game", models.CharField(max_length=30)),
                ("options", models.JSONField(default=dict)),
                ("family_mode", models.BooleanField(default=False)),
                ("locked", models.BooleanField(default=False)),
                ("closed", models.BooleanField(default=False)),
                ("boards", models.PositiveSmallIntegerField(default=1)),
                ("board", models.PositiveSmallIntegerField(default=0)),
                ("turn", models.PositiveIntegerField(default=0)),
                ("puzzle", models.JSONField(default=dict)),
                ("starts_at", models.DateTimeField(null=True)),
                ("ends_at", models.DateTimeField(null=True)),
                ("version", models.PositiveIntegerField(default=0)),
                ("active_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "group",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts.group",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("nickname", models.CharField(max_length=24)),
                ("nickname_key", models.CharField(max_length=64)),
                ("colour", models.PositiveSmallIntegerField()),
                ("is_host", models.BooleanField(default=False)),
                ("may_stand_in", models.BooleanField(default=True)),
                ("away", models.BooleanField(default=False)),
                ("gone", models.BooleanField(default=False)),
                ("removed", models.BooleanField(default=False)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="rooms.room",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Go",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("board", models.PositiveSmallIntegerField()),
                ("score", models.PositiveIntegerField(default=0)),
                ("ms", models.PositiveIntegerField(default=0)),
                ("words", models.JSONField(default=list)),
                ("ends_at", models.DateTimeField()),
                (
                    "result",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="accounts.result",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="goes",
                        to="rooms.seat",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("room", "player"), name="one_seat_in_a_room"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("room", "nickname_key"), name="one_seat_a_nickname"
            ),
        ),
        migrations.AddConstraint(
            model_name="go",
            constraint=models.UniqueConstraint(fields=("seat", "board"), name="one_go_at_a_board"),
        ),
    ]
