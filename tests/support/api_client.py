"""The API as one user calls it."""

import json

from django.test import Client

from iridium_site.accounts.models import ApiToken


class Api:
    def __init__(self, who, campaign=None):
        """`who` is a member or a user. A path with no leading slash is inside the campaign."""
        token = ApiToken.issue(getattr(who, "user", who))
        self.client = Client(headers={"Authorization": f"Bearer {token}"})
        self.campaign_id = campaign.id if campaign else getattr(who, "campaign_id", None)

    def url(self, path):
        return f"/api/v1{path}" if path.startswith("/") else f"/api/v1/campaigns/{self.campaign_id}/{path}"

    def send(self, method, path, data=None, **headers):
        text = data if isinstance(data, bytes) else b"" if data is None else json.dumps(data)
        return self.client.generic(method, self.url(path), text, "application/json", headers=headers)

    def get(self, path, **query):
        return self.client.get(self.url(path), query)

    def post(self, path, data=None, **headers):
        return self.send("POST", path, data, **headers)

    def act(self, action, /, **inputs):
        return self.post(f"actions/{action}/", inputs)

    def upload(self, path, data, content_type="application/octet-stream"):
        return self.client.generic("POST", self.url(path), data, content_type)


def ok(response, status=200):
    """The reply's JSON, once its status is as expected."""
    assert response.status_code == status, response.getvalue()
    return response.json()


def refused(response, status=400):
    """The reason that a refusal gives."""
    return ok(response, status)["detail"]
