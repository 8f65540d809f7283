from django.urls import include, path

urlpatterns = [
    path("api/v1/", include("iridium_site.api.urls")),
    path("", include("campaigns.urls")),
    path("accounts/", include("iridium_site.accounts.urls")),
]

handler400 = "iridium_site.errors.bad_request"
handler403 = "iridium_site.errors.forbidden"
handler404 = "iridium_site.errors.not_found"
handler429 = "iridium_site.errors.too_many"  # allauth's limits on signing in and up
handler500 = "iridium_site.errors.server_error"
