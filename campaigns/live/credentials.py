"""What a stream was opened with. A stream outlasts its request, so this is checked again and again."""

from collections.abc import Collection
from typing import NamedTuple

from django.contrib.auth import get_user_model
from django.contrib.sessions.models import Session
from django.utils import timezone


class SignIn(NamedTuple):
    user_id: int
    password_hash: str
    session_key: str


class Token(NamedTuple):
    digest: str


Credential = SignIn | Token


def still_good(credentials: Collection[Credential]) -> set[Credential]:
    """At most three queries, however many there are."""
    users = get_user_model().objects.filter(is_active=True)
    digests = [token.digest for token in credentials if isinstance(token, Token)]
    tokens = users.filter(api_tokens__digest__in=digests).values_list("api_tokens__digest", flat=True)

    sign_ins = [sign_in for sign_in in credentials if isinstance(sign_in, SignIn)]
    hashes = dict(users.filter(pk__in=[each.user_id for each in sign_ins]).values_list("pk", "password"))
    sessions = Session.objects.filter(pk__in=[each.session_key for each in sign_ins])
    keys = set(sessions.filter(expire_date__gt=timezone.now()).values_list("pk", flat=True))

    return {Token(digest) for digest in tokens} | {
        each
        for each in sign_ins
        if each.session_key in keys and hashes.get(each.user_id) == each.password_hash
    }
