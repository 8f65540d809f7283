from django.urls import path

from campaigns.book import (
    api,
    bin_pages,
    completion,
    editor_pages,
    mention_pages,
    pages,
    showing_api,
    showing_pages,
    version_pages,
)
from campaigns.book.running import api as running_api
from campaigns.book.running import pages as running_pages
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("book/", pages.contents, name="book"),
        path("book/<uuid:page_id>/", pages.read, name="book-page"),
        path("book/new/", editor_pages.new, name="book-new"),
        path("book/preview/", editor_pages.preview, name="book-preview"),
        path("book/drafts/", editor_pages.drafts, name="book-drafts"),
        path("book/names/", completion.names, name="book-names"),
        path("book/bin/", bin_pages.deleted, name="book-bin"),
        path("book/<uuid:page_id>/edit/", editor_pages.edit, name="book-edit"),
        path("book/<uuid:page_id>/delete/", bin_pages.delete, name="book-delete"),
        path("book/<uuid:page_id>/restore/", bin_pages.restore, name="book-restore"),
        path("book/<uuid:page_id>/versions/", version_pages.versions, name="book-versions"),
        path("book/<uuid:page_id>/versions/<int:number>/", version_pages.version, name="book-version"),
        path("characters/<uuid:character_id>/mentions/", mention_pages.mentions, name="character-mentions"),
        path("book/<uuid:page_id>/state/", running_pages.change_state, name="book-state"),
        path("book/<uuid:page_id>/show/", showing_pages.show, name="book-show"),
        path("shown/<int:seq>/", showing_pages.shown, name="shown"),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("pages/", api.PagesView.as_view(), name="pages"),
        path("pages/<uuid:page_id>/", api.PageView.as_view(), name="page"),
        path("pages/<uuid:page_id>/restore/", api.RestorePageView.as_view(), name="page-restore"),
        path("pages/<uuid:page_id>/versions/", api.VersionsView.as_view(), name="page-versions"),
        path("pages/<uuid:page_id>/versions/<int:number>/", api.VersionView.as_view(), name="page-version"),
        path("pages/<uuid:page_id>/buttons/", running_api.PageButtonsView.as_view(), name="page-buttons"),
        path("pages/<uuid:page_id>/state/", running_api.QuestStateView.as_view(), name="page-state"),
        path("pages/<uuid:page_id>/award/", running_api.AwardQuestView.as_view(), name="page-award"),
        path("pages/<uuid:page_id>/show/", showing_api.ShowPageView.as_view(), name="page-show"),
        path("pictures/<uuid:picture_id>/show/", showing_api.ShowPictureView.as_view(), name="picture-show"),
    ),
]
