"""Posting public entries to Discord. It follows the log from behind, so a roll never waits for it."""

import logging
import re
import threading
import time
from datetime import timedelta
from typing import NamedTuple

import httpx
from django.db import Error, connection
from django.db.models import F
from django.utils import timezone

from campaigns.log.reading import see
from campaigns.log.writer import write_turn
from campaigns.models import Entry, Webhook
from campaigns.review.words import escape_markdown

logger = logging.getLogger(__name__)

ADDRESS = re.compile(
    r"https://(?:(?:canary|ptb)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?"
    r"/webhooks/(\d{15,25})/([\w-]{20,200})/?(\?thread_id=\d{15,25})?",
    re.ASCII | re.IGNORECASE,
)
MAX_LENGTH = 2000
SUPPRESS_EMBEDS = 1 << 2
ENTRIES_AT_ONCE = 200

# In seconds. A claim outlasts any request, and lapses by itself if its worker dies.
PAUSE = 2
TIMEOUT = 10
CLAIM = 120
LONGEST_WAIT = 3600


class Reply(NamedTuple):
    sent: bool  # or never will be: either way, move on
    wait: float | None  # before the next post; None for never
    problem: str = ""


def webhook_address(url: str) -> str:
    """The address rebuilt from its id and token, so that nothing else of it can steer a request."""
    found = ADDRESS.fullmatch(url)
    if found is None:
        raise ValueError("Paste a webhook URL from Discord. It begins https://discord.com/api/webhooks/.")
    return f"https://discord.com/api/webhooks/{found[1]}/{found[2]}{(found[3] or '').lower()}"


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
    for entry in waiting.select_related("reveal", "undo").order_by("seq")[:ENTRIES_AT_ONCE]:
        if body := see(None, entry).body:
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
    if status == 429:
        return Reply(
            False, max(backoff, _seconds(response, "Retry-After")), "Discord asked the site to slow down."
        )
    if status in (401, 403, 404):
        return Reply(False, None, "Discord no longer accepts this webhook. Paste a new one.")
    if status == 400:
        return Reply(True, PAUSE, "Discord refused the last message, and it was skipped.")
    return Reply(False, backoff, f"Discord answered with status {status}. The site keeps trying.")


def _seconds(response: httpx.Response, header: str) -> float:
    value = response.headers.get(header, "")
    return float(value) if re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", value) else 0
