from django.urls import path

from campaigns.discord import api, pages
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("settings/discord/connect/", pages.connect_discord, name="discord-connect"),
        path("settings/discord/resume/", pages.resume_discord, name="discord-resume"),
        path("settings/discord/disconnect/", pages.disconnect_discord, name="discord-disconnect"),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("discord/", api.DiscordView.as_view(), name="discord"),
        path("discord/resume/", api.ResumeDiscordView.as_view(), name="discord-resume"),
    ),
]
