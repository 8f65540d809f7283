from django.urls import path

from campaigns.book.folder import api, views
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("book/export/", views.export_book, name="book-export"),
        path("book/import/", views.import_book, name="book-import"),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("book/export/", api.ExportBookView.as_view(), name="book-export"),
        path("book/import/", api.ImportBookView.as_view(), name="book-import"),
    ),
]
