from django.urls import include, path

urlpatterns = [
    path("api/v1/", include("iridium_site.api_urls")),
    path("", include("characters.urls")),
    path("", include("characters.transfer.urls")),
    path("", include("campaigns.urls")),
    path("accounts/", include("iridium_site.accounts.urls")),
]

handler500 = "iridium_site.errors.server_error"
