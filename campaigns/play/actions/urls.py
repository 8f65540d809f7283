from django.urls import path

from campaigns.play.actions import api, views
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("actions/<slug:name>/", views.action, name="action"),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("actions/<slug:action>/", api.ActView.as_view(), name="action"),
        path("actions/<slug:action>/preview/", api.PreviewActionView.as_view(), name="preview"),
        path("actions/", api.ActionsView.as_view(), name="actions"),
    ),
]
