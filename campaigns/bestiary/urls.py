from django.urls import path

from campaigns.bestiary import api, pages, writing_pages
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("bestiary/", pages.bestiary, name="bestiary"),
        path("bestiary/new/", writing_pages.add, name="creature-add"),
        path("bestiary/new/redraw/", writing_pages.redraw, name="creature-add-redraw"),
        path("bestiary/<uuid:creature_id>/", writing_pages.change, name="creature-change"),
        path("bestiary/<uuid:creature_id>/redraw/", writing_pages.redraw, name="creature-change-redraw"),
        path("bestiary/paste/", writing_pages.paste, name="creature-paste"),
        path("bestiary/built-in/", pages.show_built_in, name="built-in-creature"),
        path("bestiary/<uuid:creature_id>/stat-block/", pages.show, name="creature-show"),
        path("bestiary/<uuid:creature_id>/copy/", writing_pages.copy, name="creature-copy"),
        path("bestiary/<uuid:creature_id>/delete/", pages.delete, name="creature-delete"),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("bestiary/", api.BestiaryView.as_view(), name="bestiary"),
        path("bestiary/built-in/", api.BuiltInView.as_view(), name="built-in-creatures"),
        path("bestiary/read/", api.ReadView.as_view(), name="creature-read"),
        path("bestiary/<uuid:creature_id>/", api.OneCreatureView.as_view(), name="creature"),
    ),
]
