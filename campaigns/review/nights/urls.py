from django.urls import path

from campaigns.review.nights import api, catch_up_views, pages
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("nights/", pages.nights, name="nights"),
        path("nights/before/<int:before>/", pages.nights, name="nights-before"),
        path("nights/<int:seq>/", pages.night, name="night"),
        path("nights/<int:seq>/story/", pages.write_story, name="story-of-night"),
        path("catch-up/", catch_up_views.catch_up_page, name="catch-up"),
        path("nights/start/", pages.start_night, name="night-start"),
        path("nights/end/", pages.end_night, name="night-end"),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("nights/", api.NightsView.as_view(), name="nights"),
        path("nights/end/", api.EndNightView.as_view(), name="night-end"),
        path("nights/<int:seq>/", api.OneNightView.as_view(), name="night"),
        path("nights/<int:seq>/story/", api.StoryView.as_view(), name="story-of-night"),
        path("catch-up/", catch_up_views.CatchUpView.as_view(), name="catch-up"),
    ),
]
