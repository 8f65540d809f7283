from django.urls import include, path

from campaigns.archive import pages as views

in_campaign = [
    path("archive/", views.export_campaign, name="campaign-export"),
    path("characters/import/", views.import_character, name="character-import"),
    path("characters/<uuid:character_id>/export/", views.export_character, name="character-export"),
    path("characters/<uuid:character_id>/move/", views.move_character, name="character-move"),
]

urlpatterns = [
    path("campaigns/import/", views.import_campaign, name="campaign-import"),
    path("campaigns/<uuid:campaign_id>/", include(in_campaign)),
]
