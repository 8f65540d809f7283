"""The API's addresses: each feature's, and the site's own."""

from django.urls import path, re_path

from campaigns.api import errors
from campaigns.urls import api_urls
from iridium_site.api import account, schema

app_name = "api"

urlpatterns = [
    *api_urls,
    path("me/", account.Me.as_view(), name="me"),
    path("me/tokens/<uuid:token_id>/", account.OneToken.as_view(), name="token"),
    path("schema/", schema.schema, name="schema"),
    path("docs/", schema.docs, name="docs"),
    re_path("", errors.no_such_address, name="unknown"),
]
