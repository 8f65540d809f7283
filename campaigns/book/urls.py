from django.urls import path

from campaigns.book import api
from campaigns.book.editor import bin_views, completion
from campaigns.book.editor import views as editor_views
from campaigns.book.reading import mention_views
from campaigns.book.reading import views as reading_views
from campaigns.book.running import api as running_api
from campaigns.book.running import views as running_views
from campaigns.book.showing import api as showing_api
from campaigns.book.showing import views as showing_views
from campaigns.book.versions import views as version_views
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("book/", reading_views.contents, name="book"),
        path("book/<uuid:page_id>/", reading_views.read, name="book-page"),
        path("book/new/", editor_views.new, name="book-new"),
        path("book/preview/", editor_views.preview, name="book-preview"),
        path("book/drafts/", editor_views.drafts, name="book-drafts"),
        path("book/names/", completion.names, name="book-names"),
        path("book/bin/", bin_views.deleted, name="book-bin"),
        path("book/<uuid:page_id>/edit/", editor_views.edit, name="book-edit"),
        path("book/<uuid:page_id>/delete/", bin_views.delete, name="book-delete"),
        path("book/<uuid:page_id>/restore/", bin_views.restore, name="book-restore"),
        path("book/<uuid:page_id>/versions/", version_views.versions, name="book-versions"),
        path("book/<uuid:page_id>/versions/<int:number>/", version_views.version, name="book-version"),
        path("characters/<uuid:character_id>/mentions/", mention_views.mentions, name="character-mentions"),
        path("book/<uuid:page_id>/state/", running_views.change_state, name="book-state"),
        path("book/<uuid:page_id>/show/", showing_views.show, name="book-show"),
        path("shown/<int:seq>/", showing_views.shown, name="shown"),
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
