"""Accounts, and the players that results belong to."""

from datetime import datetime
from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import PermissionsMixin
from django.contrib.sessions.models import Session
from django.db import models
from django.db.models.functions import Coalesce, Lower
from django.utils import timezone

from accounts.device_names import shown_device
from wordgames.models import Outcome

NAME_KEY = Lower(Coalesce("plain_name", "username"))  # No two accounts have the same.
_ADMIN_MADE = "admin made"


class UserManager(BaseUserManager["User"]):
    def for_email(self, email: str) -> "User":
        """Returns the account of this normalised address, made now if there is none."""
        return self.get_or_create(email=email, defaults={"password": make_password(None)})[0]

    def make_admin(self, email: str) -> "User":
        """As `for_email`, and the account is then an admin, even if it was suspended."""
        user = self.for_email(email)
        user.is_active = user.is_staff = user.is_superuser = True
        Outcome.objects.update_or_create(key=_ADMIN_MADE, defaults={"at": timezone.now()})
        user.save()
        return user

    def admin_made_at(self) -> datetime | None:
        """When `make_admin` last ran. It is kept apart from the account, which may be deleted."""
        return Outcome.objects.filter(key=_ADMIN_MADE).values_list("at", flat=True).first()


class User(AbstractBaseUser, PermissionsMixin):
    """An account, known by its email address. It has no usable password."""

    email = models.EmailField(unique=True)
    username = models.CharField(max_length=20, null=True, blank=True)  # noqa: DJ001
    # The username without its accents, if it has any. SQLite can neither drop nor lower them.
    plain_name = models.CharField(max_length=40, null=True, editable=False)  # noqa: DJ001
    name_hidden = models.BooleanField(default=False, help_text="It shows as “Hidden player”.")
    page_hidden = models.BooleanField(default=False, db_default=False, editable=False)
    is_active = models.BooleanField("active", default=True, help_text="Untick to suspend.")
    is_staff = models.BooleanField("admin", default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    class Meta:
        verbose_name = "account"
        constraints = [models.UniqueConstraint(NAME_KEY, name="one_account_a_plain_name")]

    def __str__(self) -> str:
        """The username or id. An address would end up on admin pages and in their history."""
        return self.username or f"Account {self.pk}"

    def get_short_name(self) -> str:
        return str(self)


class Player(models.Model):
    """The owner of results: an account, or a guest, known by the hash of a random cookie."""

    user = models.OneToOneField(User, null=True, on_delete=models.CASCADE)
    browser = models.CharField(max_length=64, null=True, unique=True)  # noqa: DJ001
    # Ids of an account's results that this browser had a part in, so logging out earns no new go.
    lent = models.JSONField(default=list)
    family_mode = models.BooleanField(default=False, db_default=False)
    is_pupil = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField(default=timezone.now)

    address = ""  # of the request in hand; it is never stored

    def __str__(self) -> str:
        return str(self.user) if self.user else f"Guest {self.pk}"


class Device(models.Model):
    """A browser in which an account is logged in. It goes when its session does."""

    session = models.OneToOneField(Session, on_delete=models.CASCADE)
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="devices")
    browser = models.CharField(max_length=64)
    name = models.CharField(max_length=80)
    logged_in_at = models.DateTimeField()
    seen_on = models.DateField()

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        return shown_device(self.name)
