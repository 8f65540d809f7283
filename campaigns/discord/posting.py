"""Posting public entries to Discord. It follows the log from behind, so a roll never waits for it."""

import logging
import re
import threading
import time
from datetime import timedelta
from typing import Annotated, NamedTuple

import httpx
from django.db import Error, connection
from django.db.models import F
from django.utils import timezone
from pydantic import BaseModel, Field, ValidationError

from campaigns.log.body import Body
from campaigns.log.reading import may_read
from campaigns.log.writer import write_turn
from campaigns.models import Entry, Webhook
from campaigns.review.words import escape_markdown

logger = logging.getLogger(__name__)

ADDRESS = re.compile(
    r"https://(?:(?:canary|ptb)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?"
    r"/webhooks/(\d{15,25})/([\w-]{20,200})/?(?:\?(.*))?",
    re.ASCII | re.IGNORECASE,
)
# Of the options that Discord documents, only the thread is kept. The site always asks to wait.
OPTION = re.compile(r"thread_id=(\d{15,25})|(?:wait|with_components)=(?:true|false|1|0)", re.ASCII | re.I)
MAX_LENGTH = 2000
SUPPRESS_EMBEDS = 1 << 2
ENTRIES_AT_ONCE = 200

# In seconds. A claim outlasts any request, and lapses by itself if its worker dies.
PAUSE = 2
TIMEOUT = 10
CLAIM = 120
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
RESTORED = "The site was restored from a backup. Posting waits, in case this is only a trial copy."


class Complaint(BaseModel):
    """The body of an error from Discord."""

    code: int = 0
    retry_after: Annotated[float, Field(ge=0, lt=10**6)] = 0


class Reply(NamedTuple):
    sent: bool
    wait: float | None  # before the next post; None for until a GM resumes
    problem: str = ""


def webhook_address(url: str) -> str:
    """The address rebuilt from its id and token, so that nothing else of it can steer a request."""
    found = ADDRESS.fullmatch(url)
    if found is None:
        raise ValueError("Paste a webhook URL from Discord. It begins https://discord.com/api/webhooks/.")
    thread = ""
    for text in filter(None, (found[3] or "").split("&")):
        option = OPTION.fullmatch(text)
        if option is None:
            raise ValueError("After the ? of a URL from Discord, only thread_id= and its number can follow.")
        if option[1]:
            thread = f"?thread_id={option[1]}"
    return f"https://discord.com/api/webhooks/{found[1]}/{found[2]}{thread}"


def count_waiting(webhook: Webhook) -> int:
    later = Entry.objects.filter(campaign_id=webhook.campaign_id, seq__gt=webhook.seq)
    return later.filter(visibility="public").count()


def pause_after_restore() -> None:
    """A restored copy has the real channels' addresses, and may not be the real site."""
    Webhook.objects.filter(due__isnull=False).update(due=None, problem=RESTORED)


def start_posting() -> None:
    """Every worker runs this. Whichever claims a webhook first does its posting."""
    threading.Thread(target=_keep_posting, name="discord", daemon=True).start()


def _keep_posting() -> None:
    with httpx.Client() as client:
        while True:
            time.sleep(PAUSE)
            try:
                post_due(client)
            except Error:
                pass  # Requests report a database that is away, and the next round tries again.
            except Exception:
                logger.exception("Posting to Discord failed")
            finally:
                connection.close()


def post_due(client: httpx.Client) -> None:
    """Send one message for each campaign that has news and may post now."""
    behind = Webhook.objects.filter(due__lte=timezone.now(), seq__lt=F("campaign__head__seq"))
    for webhook in behind.order_by("due"):
        row = Webhook.objects.filter(pk=webhook.pk, url=webhook.url)
        claim = timezone.now() + timedelta(seconds=CLAIM)
        with write_turn():
            if not row.filter(due=webhook.due, seq=webhook.seq).update(due=claim):
                continue
        content, seq = _next_message(webhook)
        reply = _send(client, webhook, content) if content else Reply(True, 0, webhook.problem)
        with write_turn():
            row.filter(due=claim).update(
                seq=seq if reply.sent else webhook.seq,
                due=None if reply.wait is None else timezone.now() + timedelta(seconds=reply.wait),
                failures=0 if reply.sent else webhook.failures + 1,
                problem=reply.problem,
            )


def _next_message(webhook: Webhook) -> tuple[str, int]:
    """As many waiting entries as fit in one message, and the number of the last."""
    waiting = Entry.objects.filter(campaign_id=webhook.campaign_id, seq__gt=webhook.seq)
    content, seq = "", webhook.seq
    for entry in waiting.order_by("seq")[:ENTRIES_AT_ONCE]:
        # As it was written: a hidden entry that has since been revealed is told by the one that reveals it.
        if may_read(None, entry.visibility, entry.audience, revealed=False):
            body = Body.model_validate_json(entry.body)
            typed = " (real dice)" if any(die.entered for die in body.dice) else ""
            line = _shortened(escape_markdown(body.text) + typed)
            longer = f"{content}\n{line}" if content else line
            if _length(longer) > MAX_LENGTH:
                break
            content = longer
        seq = entry.seq
    return content, seq


def _length(text: str) -> int:
    """In UTF-16 units, the stricter way to count characters."""
    return len(text.encode("utf-16-le")) // 2


def _shortened(line: str) -> str:
    if _length(line) <= MAX_LENGTH:
        return line
    return line.encode("utf-16-le")[: 2 * (MAX_LENGTH - 1)].decode("utf-16-le", "ignore") + "…"


def _send(client: httpx.Client, webhook: Webhook, content: str) -> Reply:
    message = {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    backoff = min(PAUSE * 2 ** min(webhook.failures, 20), LONGEST_WAIT)
    try:
        # Checked again: a restored backup can hold any address. With `wait`, a lost message is an error.
        url = httpx.URL(webhook_address(webhook.url)).copy_add_param("wait", "true")
        response = client.post(url, json=message, timeout=TIMEOUT, follow_redirects=False)
    except ValueError:
        return Reply(False, None, "The stored address is not one of Discord's. Paste a new one.")
    except httpx.HTTPError:
        return Reply(False, backoff, "Discord can't be reached. The site keeps trying.")
    status = response.status_code
    if response.is_success:
        spent = response.headers.get("X-RateLimit-Remaining") == "0"
        return Reply(True, max(PAUSE, _seconds(response, "X-RateLimit-Reset-After") if spent else 0))
    complaint = _complaint(response)
    if status == 429:
        asked = max(_seconds(response, "Retry-After"), complaint.retry_after)
        return Reply(False, max(backoff, asked), "Discord asked the site to slow down.")
    if complaint.code in CAUSES:
        return Reply(False, None, CAUSES[complaint.code])
    if status in (401, 404):
        return Reply(False, None, GONE)
    if status == 403:
        # It may come from a filter in front of Discord, or from a permission that is soon put right.
        return Reply(False, backoff, "Discord denied permission to post (403). The site keeps trying.")
    if status == 400:
        return Reply(False, None, f"Discord refused the next message, with its error code {complaint.code}.")
    return Reply(False, backoff, f"Discord answered with status {status}. The site keeps trying.")


def _complaint(response: httpx.Response) -> Complaint:
    try:
        return Complaint.model_validate_json(response.content)
    except ValidationError:
        return Complaint()


def _seconds(response: httpx.Response, header: str) -> float:
    value = response.headers.get(header, "")
    return float(value) if re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", value) else 0
