from django.urls import path

from campaigns.routing import Routes, in_campaign
from campaigns.talk import views

page_urls: Routes = [
    in_campaign(
        # `actions.js` gives a request token to whatever is sent below `actions/`.
        path("actions/note/say/", views.say, name="say"),
        path("talk/", views.choices, name="talk-choices"),
        path("calls/", views.calls, name="calls"),
        path("calls/read/", views.read, name="calls-read"),
    ),
]

api_urls: Routes = []
