from django.urls import path

from campaigns.routing import Routes, in_campaign
from campaigns.sheets import api, file_api, file_pages, notes_page, print_page

page_urls: Routes = [
    in_campaign(
        path("characters/import/", file_pages.import_character, name="character-import"),
        path("characters/<uuid:character_id>/export/", file_pages.export_character, name="character-export"),
        path("characters/<uuid:character_id>/move/", file_pages.move_character, name="character-move"),
        path("characters/<uuid:character_id>/notes/", notes_page.private_notes, name="character-notes"),
        path("characters/<uuid:character_id>/print/", print_page.printed_sheet, name="character-print"),
    ),
]

api_urls: Routes = [
    path("characters/<uuid:character_id>/", api.AnyCharacterView.as_view(), name="any-character"),
    in_campaign(
        path("characters/", api.CharactersView.as_view(), name="characters"),
        path("characters/import/", file_api.ImportCharacterView.as_view(), name="character-import"),
        path("characters/<uuid:character_id>/", api.OneCharacterView.as_view(), name="character"),
        path("characters/<uuid:character_id>/notes/", api.NotesView.as_view(), name="character-notes"),
        path(
            "characters/<uuid:character_id>/export/",
            file_api.ExportCharacterView.as_view(),
            name="character-export",
        ),
        path(
            "characters/<uuid:character_id>/move/",
            file_api.MoveCharacterView.as_view(),
            name="character-move",
        ),
    ),
]
