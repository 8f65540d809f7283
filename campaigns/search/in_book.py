"""Searching the book's pages."""

from django.urls import reverse

from campaigns.book.access import readable_pages
from campaigns.models import Kind, Member, Page
from campaigns.search.hits import Found, Hit, closeness, excerpt
from rules.core.searching import Search, fold


def find_pages(reader: Member, search: Search, limit: int) -> Found:
    parts = ["words__folded_text", "words__folded_secret"] if reader.is_gm else ["words__folded_text"]
    rows = readable_pages(reader).values_list("pk", "title_key", "kind", *parts)
    # A kind counts only where it is typed in full, so that "hand" doesn't find every handout.
    kinds = {kind: f"{kind}s" for kind in Kind.values if kind in fold(search.typed)}
    ranked = sorted(
        (closeness(search, title), title, pk)
        for pk, title, kind, *texts in rows.iterator(chunk_size=100)
        if search.finds_folded(" ".join(filter(None, [title, *texts, kinds.get(kind)])).replace("\n", " "))
    )
    shown = [pk for _, _, pk in ranked[:limit]]
    pages = Page.objects.select_related("words").defer("text", "secret").in_bulk(shown)
    return Found([_hit(reader, search, pages[pk]) for pk in shown], len(ranked))


def _hit(reader: Member, search: Search, page: Page) -> Hit:
    words = page.words
    url = reverse("book-page", args=[page.campaign_id, page.key])
    in_text = search.first_place(words.folded_text) is not None
    if reader.is_gm and not in_text and search.first_place(words.folded_secret) is not None:
        passage = excerpt(search, words.secret, words.folded_secret)
        return Hit(page.title, url, page.get_kind_display(), passage, secret=True)
    return Hit(page.title, url, page.get_kind_display(), excerpt(search, words.text, words.folded_text))
