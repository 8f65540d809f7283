"""What the features' URL confs share."""

from django.urls import URLPattern, URLResolver, include, path

Routes = list[URLPattern | URLResolver]


def in_campaign(*routes: URLPattern) -> URLResolver:
    return path("campaigns/<uuid:campaign_id>/", include(list(routes)))
