from django.urls import path

from campaigns.book import api, pages, showing_api, showing_pages
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("book/", pages.contents, name="book"),
        path("book/<uuid:page_id>/", pages.read, name="book-page"),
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
        path("pages/<uuid:page_id>/show/", showing_api.ShowPageView.as_view(), name="page-show"),
        path("pictures/<uuid:picture_id>/show/", showing_api.ShowPictureView.as_view(), name="picture-show"),
    ),
]
