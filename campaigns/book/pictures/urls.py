from django.urls import path

from campaigns.book.pictures import api, views
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("pictures/", views.picture_list, name="pictures"),
        path("pictures/upload/", views.upload_picture, name="picture-upload"),
        path("pictures/<uuid:picture_id>/", views.picture, name="picture"),
        path("pictures/<uuid:picture_id>/delete/", views.delete_picture, name="picture-delete"),
        path("characters/<uuid:character_id>/portrait/", views.portrait, name="portrait"),
        path("characters/<uuid:character_id>/portrait/set/", views.set_portrait, name="portrait-set"),
        path(
            "characters/<uuid:character_id>/portrait/remove/", views.remove_portrait, name="portrait-remove"
        ),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("pictures/", api.PicturesView.as_view(), name="pictures"),
        path("pictures/<uuid:picture_id>/", api.PictureView.as_view(), name="picture"),
        path("characters/<uuid:character_id>/portrait/", api.PortraitView.as_view(), name="portrait"),
    ),
]
