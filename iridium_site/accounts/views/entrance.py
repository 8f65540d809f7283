"""Ways in, besides allauth's sign-in page: sign-up and one-time links."""

from typing import cast

from allauth.account.views import SignupView
from django import forms
from django.contrib.auth import login
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns.pages import form_page
from iridium_site.accounts.forms import HostForm, NewPasswordForm
from iridium_site.accounts.links import Purpose, spend, working_link
from iridium_site.accounts.models import NAME_TAKEN, OneTimeLink, User

LINK_FORMS: dict[str, type[forms.Form]] = {
    Purpose.HOST: HostForm,
    Purpose.PASSWORD: NewPasswordForm,
    Purpose.SIGN_IN: forms.Form,
}


class SignUp(SignupView):  # type: ignore[misc]
    def form_valid(self, form: forms.Form) -> HttpResponse:
        try:
            response = super().form_valid(form)
        except IntegrityError:
            # Two screens: both requests found the name free while the first hashed its password.
            form.add_error("username", NAME_TAKEN)
            response = self.form_invalid(form)
        return cast(HttpResponse, response)

    def closed(self) -> HttpResponse:
        return render(self.request, "account/signup_closed.html", status=403)


@never_cache
@form_page
def open_link(request: HttpRequest, secret: str) -> HttpResponse:
    """Only a POST spends the link, because chat programs fetch links to preview them."""
    if link := working_link(secret).first():
        form = LINK_FORMS[link.purpose](request.POST if request.method == "POST" else None)
        if not form.is_valid():
            return render(request, "account/link.html", {"link": link, "form": form})
        with transaction.atomic():
            if spend(secret):
                login(request, _user_for(link, form.cleaned_data))
                return redirect("/")
    return render(request, "account/link_gone.html", status=410)


def _user_for(link: OneTimeLink, typed: dict[str, str]) -> User:
    if link.user is None:
        OneTimeLink.objects.filter(purpose=Purpose.HOST).delete()
        return User.objects.create_superuser(typed["username"], typed["password1"])
    if link.purpose == Purpose.PASSWORD:
        link.user.reset_password(typed["password1"])
    return link.user
