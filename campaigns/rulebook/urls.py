from django.urls import URLPattern, URLResolver, include, path

from campaigns.bestiary import pages as creatures
from campaigns.review.history import alignment_page as alignment
from campaigns.review.history import pages as past
from campaigns.rulebook import pages as rules
from campaigns.sheets import print_page as printing

of_a_sheet = [
    path("history/", past.history, name="character-history"),
    path("history/<int:seq>/", past.sheet_then, name="character-then"),
    path("alignment/", alignment.chart_page, name="character-alignment"),
    path("print/", printing.printed_sheet, name="character-print"),
]

in_campaign: list[URLPattern | URLResolver] = [
    path("rules/", rules.contents, name="rules"),
    path("rules/<slug:key>/", rules.chapter, name="rules-chapter"),
    path("bestiary/", creatures.bestiary, name="bestiary"),
    path("bestiary/new/", creatures.add, name="creature-add"),
    path("bestiary/<uuid:creature_id>/", creatures.change, name="creature-change"),
    path("bestiary/<uuid:creature_id>/copy/", creatures.copy, name="creature-copy"),
    path("bestiary/<uuid:creature_id>/delete/", creatures.delete, name="creature-delete"),
    path("characters/<uuid:character_id>/", include(of_a_sheet)),
]

urlpatterns = [path("campaigns/<uuid:campaign_id>/", include(in_campaign))]
