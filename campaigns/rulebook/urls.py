from django.urls import path

from campaigns.routing import Routes, in_campaign
from campaigns.rulebook import api, pages, spells

page_urls: Routes = [
    in_campaign(
        path("rules/", pages.contents, name="rules"),
        path("rules/<slug:key>/", pages.chapter, name="rules-chapter"),
        path("spells/", spells.spell_list, name="spells"),
    ),
]

api_urls: Routes = [
    path("games/", api.GamesView.as_view(), name="games"),
    path("odds/", api.OddsView.as_view(), name="odds"),
    in_campaign(
        path("rules/", api.RulesView.as_view(), name="rules"),
        path("spells/", spells.SpellsView.as_view(), name="spells"),
        path("shop/", api.ShopView.as_view(), name="shop"),
    ),
]
