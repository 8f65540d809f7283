"""The floor: a bare view that checks a login, as the page or the API does, and inserts one row."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from campaigns.log.writer import write_turn
from iridium_site import urls
from iridium_site.accounts.authentication import BearerAuthentication


class Mark(models.Model):
    user_id = models.BigIntegerField()

    class Meta:
        app_label = "benchmarks"

    def __str__(self) -> str:
        return f"Mark of user {self.user_id}"


def insert(user_id: Any) -> HttpResponse:
    # It queues for SQLite as the site does. Left to poll for the lock, it would be easier to match.
    with write_turn():
        Mark(user_id=user_id).save()
    return HttpResponse("ok")


@login_required
def by_page(request: HttpRequest) -> HttpResponse:
    return insert(request.user.pk)


@csrf_exempt
def by_api(request: Any) -> HttpResponse:
    signed_in = BearerAuthentication().authenticate(request)
    return insert(signed_in[0].pk) if signed_in else HttpResponse(status=401)


# First, so that the floor never pays for passing the site's addresses.
urlpatterns = [path("floor/", by_page), path("api/v1/floor/", by_api), *urls.urlpatterns]
