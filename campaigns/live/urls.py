from django.urls import path

from campaigns.live import views
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("stream/", views.stream, name="stream"),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("log/stream/", views.ApiStream.as_view(), name="log-stream"),
    ),
]
