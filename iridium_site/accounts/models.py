"""People who can sign in, and the secrets that stand in for their passwords."""

import hashlib
import secrets
import unicodedata
import uuid
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

NAME_LIMIT = 40
NAME_TAKEN = "Someone here already has that name. Choose another."


def tidy_name(name: str) -> str:
    """A name in one Unicode spelling, with single spaces."""
    return " ".join(unicodedata.normalize("NFKC", name).split())


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def name_key(name: str) -> str:
    """What two spellings of one name share. SQLite's own comparison ignores case only in ASCII."""
    return digest(tidy_name(tidy_name(name).casefold()))


def validate_name(name: str) -> None:
    # Marks are the vowels of many scripts, and the joiners are part of Persian and Indic spelling.
    allowed = all(unicodedata.category(c)[0] in "LMN" or c in " .-_'’@+\u200c\u200d" for c in name)
    if not allowed or not any(c.isalnum() for c in name):
        raise ValidationError("A name needs a letter or digit, and may also have spaces and . - _ ' @ +")


def check_new_name(name: str) -> str:
    """The name as it will be stored, or a ValidationError that says why it can't be."""
    name = tidy_name(name)
    if len(name) > NAME_LIMIT:
        raise ValidationError(f"A name can have at most {NAME_LIMIT} characters.")
    validate_name(name)
    if User.objects.named(name).exists():
        raise ValidationError(NAME_TAKEN)
    return name


class UserManager(BaseUserManager["User"]):
    def named(self, name: str) -> models.QuerySet["User"]:
        return self.filter(name_key=name_key(name))

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=username, **fields)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, username: str, password: str | None = None) -> "User":
        return self.create_user(username, password, is_host=True)


class User(AbstractBaseUser):
    username = models.CharField("name", max_length=NAME_LIMIT, unique=True, validators=[validate_name])
    name_key = models.CharField(max_length=64, unique=True, editable=False)
    is_host = models.BooleanField(default=False, help_text="May make password links and close accounts.")
    is_active = models.BooleanField(default=True)
    date_joined = models.DateTimeField(default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username = tidy_name(self.username)
        self.name_key = name_key(self.username)
        super().save(*args, **kwargs)

    def change_password(self, password: str) -> None:
        """This also signs the user out everywhere, and ends the links that could get round it."""
        self.set_password(password)
        self.save(update_fields=["password"])
        self.links.all().delete()

    def reset_password(self, password: str) -> None:
        """Whoever had the old password could have made API tokens with it, so those end too."""
        self.change_password(password)
        self.api_tokens.all().delete()


class ApiToken(models.Model):
    """Only the hash is kept. The token is 256 random bits, so a fast hash is enough."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    label = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.label

    @classmethod
    def issue(cls, user: User, label: str = "API token") -> str:
        """Make a token and return it, for the only time."""
        token = f"irid_{secrets.token_urlsafe(32)}"
        cls.objects.create(user=user, label=label, digest=digest(token))
        return token


class OneTimeLink(models.Model):
    """A link that does the work of an e-mail on a site with no mail server."""

    class Purpose(models.TextChoices):
        HOST = "host", "Create the host's account"
        PASSWORD = "password", "Set a password"
        SIGN_IN = "sign_in", "Sign in"

    digest = models.CharField(max_length=64, primary_key=True)
    purpose = models.CharField(max_length=10, choices=Purpose)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="links")
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return self.get_purpose_display()


class FormReceipt(models.Model):
    """That a form was sent, and what came of it. See `iridium_site.repeated_forms`."""

    digest = models.CharField(max_length=64, primary_key=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)
    reply = models.BinaryField(default=b"")  # encrypted; empty until the form has been dealt with

    def __str__(self) -> str:
        return f"Form sent at {self.at}"
