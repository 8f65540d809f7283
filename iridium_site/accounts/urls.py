from allauth.account import views as allauth
from django.urls import path

from iridium_site.accounts.views import account, entrance, host

# allauth's own URL list is left out: most of it is about e-mail, which this site never sends.
urlpatterns = [
    path("login/", allauth.login, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("signup/", entrance.SignUp.as_view(), name="account_signup"),
    path("link/<slug:secret>/", entrance.open_link, name="account_link"),
    path("", account.account, name="account"),
    path("password/", account.change_password, name="account_password"),
    path("tokens/", account.make_token, name="account_make_token"),
    path("tokens/<uuid:token_id>/revoke/", account.revoke_token, name="account_revoke_token"),
    path("<int:user_id>/close/", account.close, name="account_close"),
    path("all/", host.accounts, name="host"),
    path("<int:user_id>/password-link/", host.password_link, name="host_password_link"),
    path("<int:user_id>/make-host/", host.make_host, name="host_make_host"),
    path("all/appoint-gm/", host.appoint_gm, name="host_appoint_gm"),
]
