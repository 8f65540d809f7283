"""Sending one message to Discord, and what its answer means for the next."""

import re
from typing import Annotated, NamedTuple

import httpx
from pydantic import BaseModel, Field, ValidationError

from campaigns.discord.address import webhook_address
from campaigns.models import Webhook

SUPPRESS_EMBEDS = 1 << 2
# In seconds.
PAUSE = 2
TIMEOUT = 10
LONGEST_WAIT = 3600
# Refusals that no retry can mend, by the code in Discord's reply.
GONE = "Discord no longer accepts this webhook: it was deleted, or its token changed. Paste a new one."
NO_THREAD = "The webhook's channel or thread is gone, archived or locked. Reopen it, or paste a new webhook."
BLOCKED = "Discord's moderation blocked the next message. Change its rules, or skip what is waiting."
CAUSES = {
    10003: NO_THREAD,
    10015: GONE,
    50027: GONE,
    50083: NO_THREAD,
    160005: NO_THREAD,
    200000: BLOCKED,
    220001: (
        "This webhook is a forum channel's, so it needs a post to write in. Make one, copy its ID, "
        "and paste the webhook URL again with ?thread_id= and that ID at its end."
    ),
    240000: BLOCKED,
}


class Complaint(BaseModel):
    """The body of an error from Discord."""

    code: int = 0
    retry_after: Annotated[float, Field(ge=0, lt=10**6)] = 0


class Delivery(NamedTuple):
    sent: bool
    wait: float | None  # before the next post; None for until a GM resumes
    problem: str = ""


def send(client: httpx.Client, webhook: Webhook, content: str) -> Delivery:
    message = {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    backoff = min(PAUSE * 2 ** min(webhook.failures, 20), LONGEST_WAIT)
    try:
        # Checked again: a restored backup can hold any address. With `wait`, a lost message is an error.
        url = httpx.URL(webhook_address(webhook.url)).copy_add_param("wait", "true")
        response = client.post(url, json=message, timeout=TIMEOUT, follow_redirects=False)
    except ValueError:
        return Delivery(False, None, "The stored address is not one of Discord's. Paste a new one.")
    except httpx.HTTPError:
        return Delivery(False, backoff, "Discord can't be reached. The site keeps trying.")
    status = response.status_code
    if response.is_success:
        spent = response.headers.get("X-RateLimit-Remaining") == "0"
        return Delivery(True, max(PAUSE, _seconds(response, "X-RateLimit-Reset-After") if spent else 0))
    complaint = _complaint(response)
    if status == 429:
        asked = max(_seconds(response, "Retry-After"), complaint.retry_after)
        return Delivery(False, max(backoff, asked), "Discord asked the site to slow down.")
    if complaint.code in CAUSES:
        return Delivery(False, None, CAUSES[complaint.code])
    if status in (401, 404):
        return Delivery(False, None, GONE)
    if status == 403:
        # It may come from a filter in front of Discord, or from a permission that is soon put right.
        return Delivery(False, backoff, "Discord denied permission to post (403). The site keeps trying.")
    if status == 400:
        return Delivery(
            False, None, f"Discord refused the next message, with its error code {complaint.code}."
        )
    return Delivery(False, backoff, f"Discord answered with status {status}. The site keeps trying.")


def _complaint(response: httpx.Response) -> Complaint:
    try:
        return Complaint.model_validate_json(response.content)
    except ValidationError:
        return Complaint()


def _seconds(response: httpx.Response, header: str) -> float:
    value = response.headers.get(header, "")
    return float(value) if re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", value) else 0
