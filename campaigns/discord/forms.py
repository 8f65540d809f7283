"""The Discord form on a campaign's settings page."""

from django import forms

from campaigns.pages import ServiceForm


class DiscordForm(ServiceForm):
    url = forms.CharField(
        label="Webhook URL",
        max_length=300,
        help_text="In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL.",
        widget=forms.URLInput({"autocomplete": "off"}),
    )
