from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from campaigns.pages import PlainForm
from iridium_site.accounts.models import NAME_LIMIT, User, check_new_name

PASSWORD_LIMIT = 200


def name_field(help_text: str = "") -> forms.CharField:
    # Phones would otherwise "correct" the name.
    attrs = {"autocomplete": "username", "autocorrect": "off", "spellcheck": "false", "autofocus": True}
    return forms.CharField(
        label="Name",
        label_suffix="",
        max_length=NAME_LIMIT,
        help_text=help_text,
        widget=forms.TextInput(attrs),
    )


def new_name_field() -> forms.CharField:
    return name_field(f"What the table will call you, in up to {NAME_LIMIT} characters.")


def password_field(label: str = "Password", autocomplete: str = "current-password") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(
        label=label, label_suffix="", max_length=PASSWORD_LIMIT, strip=False, widget=widget
    )


def new_password_field(label: str = "Password") -> forms.CharField:
    field = password_field(label, "new-password")
    field.help_text = f"From 8 to {PASSWORD_LIMIT} characters, and not a common one."
    return field


class SignInForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update(login=name_field(), password=password_field())


class SignUpForm(allauth.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update(username=new_name_field(), password1=new_password_field())


class NewPasswordForm(PlainForm):
    password1 = new_password_field("New password")

    def clean_password1(self) -> str:
        password: str = self.cleaned_data["password1"]
        validate_password(password)
        return password


class HostForm(NewPasswordForm):
    username = new_name_field()
    password1 = new_password_field()
    field_order = ["username"]

    def clean_username(self) -> str:
        return check_new_name(self.cleaned_data["username"])


class ConfirmForm(PlainForm):
    """Asks for the current password, of those who have one: the demo's players don't."""

    password = password_field("Your current password")

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        if not user.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise ValidationError("That is not your current password.")


class ChangePasswordForm(ConfirmForm, NewPasswordForm):
    field_order = ["password"]


class TokenForm(PlainForm):
    label = forms.CharField(label="What it is for", label_suffix="", max_length=60, required=False)


class SearchForm(PlainForm):
    name = forms.CharField(label_suffix="", max_length=NAME_LIMIT, required=False)
