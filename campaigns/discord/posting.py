"""Posting public entries to Discord. It follows the log from behind, so a roll never waits for it."""

import logging
import threading
import time
from datetime import timedelta

import httpx
from django.db import Error, connection
from django.db.models import F
from django.utils import timezone

from campaigns.discord.sending import PAUSE, Delivery, send
from campaigns.log.body import Body
from campaigns.log.reading import may_read
from campaigns.log.writer import write_turn
from campaigns.markdown import escape_markdown
from campaigns.models import Entry, Webhook

logger = logging.getLogger(__name__)

MAX_LENGTH = 2000
ENTRIES_AT_ONCE = 200

# In seconds. A claim outlasts any request, and lapses by itself if its worker dies.
CLAIM = 120

RESTORED = "The site was restored from a backup. Posting waits, in case this is only a trial copy."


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
        delivery = send(client, webhook, content) if content else Delivery(True, 0, webhook.problem)
        with write_turn():
            row.filter(due=claim).update(
                seq=seq if delivery.sent else webhook.seq,
                due=None if delivery.wait is None else timezone.now() + timedelta(seconds=delivery.wait),
                failures=0 if delivery.sent else webhook.failures + 1,
                problem=delivery.problem,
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
