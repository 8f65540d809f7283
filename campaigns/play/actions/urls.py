from django.urls import path

from campaigns.play.actions import api, views
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("actions/<slug:name>/", views.open_or_tap, name="action"),
        path("actions/<slug:name>/adjust/", views.adjust, name="action-adjust"),
        path("actions/<slug:name>/send/", views.send, name="action-send"),
        path("actions/<slug:name>/redraw/", views.redraw, name="action-redraw"),
        path("actions/<slug:name>/restart-dice/", views.restart_dice, name="action-restart-dice"),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("actions/<slug:action>/", api.ActView.as_view(), name="action"),
        path("actions/<slug:action>/preview/", api.PreviewActionView.as_view(), name="preview"),
        path("actions/", api.ActionsView.as_view(), name="actions"),
    ),
]
