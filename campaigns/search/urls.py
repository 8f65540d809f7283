from django.urls import path

from campaigns.routing import Routes, in_campaign
from campaigns.search import views

page_urls: Routes = [in_campaign(path("search/", views.search, name="search"))]

api_urls: Routes = [in_campaign(path("search/", views.CampaignSearchView.as_view(), name="search"))]
