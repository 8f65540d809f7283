from allauth.account import views as allauth
from django.urls import path

# allauth's own URL list is left out: most of it is about e-mail, which this site never sends.
urlpatterns = [
    path("", allauth.password_change, name="account"),
    path("login/", allauth.login, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("signup/", allauth.signup, name="account_signup"),
]
