"""Every route of the site, against everyone who might ask for it. A new route must be added to the table."""

import json
from http.cookies import SimpleCookie
from typing import NamedTuple

import pytest
from django.test import Client
from django.urls import reverse

from campaigns.models import Entry
from tests.support.api_client import Api
from tests.support.world import World, rolled_back, routes

# Alice owns the character, the token and the account in each address. Bob is another player.
PEOPLE = ("gm", "alice", "bob", "spectator", "outsider", "anonymous")
OK, SIGN_IN = "ok", "sign in"
# OK stands for the status that the table gives. SIGN_IN is 401 from the API, and the sign-in page otherwise.
ANYONE = (OK, OK, OK, OK, OK, OK)
SIGNED_IN = (OK, OK, OK, OK, OK, SIGN_IN)
MEMBERS = (OK, OK, OK, OK, 404, SIGN_IN)
PLAYERS = (OK, OK, OK, 403, 404, SIGN_IN)
OWNER = (OK, OK, 403, 403, 404, SIGN_IN)
UPLOADER = (OK, OK, 404, 404, 404, SIGN_IN)
GM = (OK, 403, 403, 403, 404, SIGN_IN)
HOST = (403, 403, 403, 403, 403, SIGN_IN)
OWN_TOKEN = (404, OK, 404, 404, 404, SIGN_IN)
OWN_ACCOUNT = (403, OK, 403, 403, 403, SIGN_IN)


class Ask(NamedTuple):
    method: str
    replies: tuple
    status: int
    data: dict


def asking(method, usual):
    return lambda replies, status=usual, /, **data: Ask(method, replies, status, data)


get, put, patch, delete = asking("GET", 200), asking("PUT", 200), asking("PATCH", 200), asking("DELETE", 204)
post, create, form = asking("POST", 200), asking("POST", 201), asking("POST", 302)

# Where the status is 400, or 200 for a form, those who are let in send too little and are told so.
TABLE = {
    "home": [get(ANYONE)],
    "join": [get((302, 302, 302, 302, 200, 200)), form((OK, OK, OK, OK, OK, 200))],
    "campaign-new": [form(SIGNED_IN, name="The Fen", system="elric")],
    "campaign-solo": [form(SIGNED_IN, system="elric")],
    "campaign-import": [get(SIGNED_IN), form(SIGNED_IN, 400)],
    "campaign-export": [get(GM)],
    "campaign-settings": [get(GM)],
    "campaign-rename": [form(GM, name="The Fen")],
    "campaign-archive": [form(GM)],
    "campaign-reopen": [form(GM)],
    "discord-connect": [form(GM, 400)],
    "discord-resume": [form(GM)],
    "discord-disconnect": [form(GM)],
    "members": [get(MEMBERS)],
    "leave": [get(MEMBERS), form(MEMBERS)],
    "member-role": [form(GM, role="gm")],
    "member-hand-over": [get(GM), form(GM)],
    "member-remove": [get(GM), form(GM)],
    "invite-create": [form(GM)],
    "invite-qr": [get(GM)],
    "invite-revoke": [form(GM)],
    "table": [get(MEMBERS)],
    "action": [get(PLAYERS), form(PLAYERS, expression="1d6")],
    "action-adjust": [form(PLAYERS, 200, expression="1d6")],
    "action-send": [form(PLAYERS, expression="1d6")],
    "action-redraw": [form(PLAYERS, 200, expression="1d6")],
    "action-restart-dice": [form(PLAYERS, 200, expression="1d6")],
    "turn": [get(MEMBERS)],
    "table-prepared": [get(GM)],
    "table-people": [get(GM)],
    "odds": [get(MEMBERS, expression="2d6")],
    "character": [get(MEMBERS)],
    "character-moves": [get(MEMBERS)],
    "character-notes": [form(OWNER, 200, text="Hello")],
    "character-history": [get(MEMBERS)],
    "character-then": [get(MEMBERS)],
    "character-alignment": [get(OWNER)],
    "character-print": [get(MEMBERS)],
    "character-import": [get(PLAYERS), form(PLAYERS, 400)],
    "character-export": [get(OWNER)],
    "character-move": [get(OWNER), form(OWNER, 400)],
    "book": [get(MEMBERS)],
    "book-export": [get(MEMBERS)],
    "book-import": [get(GM), form(GM, 400)],
    "book-page": [get(MEMBERS)],
    "book-new": [get(PLAYERS), form(PLAYERS, title="The Inn", kind="place")],
    "book-preview": [form(PLAYERS, 200, text="Hello")],
    "book-drafts": [get(MEMBERS)],
    "book-names": [get(MEMBERS)],
    "book-bin": [get(MEMBERS)],
    "book-edit": [get(OWNER), form(OWNER, 400)],
    "book-delete": [form(MEMBERS)],
    "book-restore": [form((404, 404, 404, OK, 404, SIGN_IN))],
    "book-versions": [get(MEMBERS)],
    "book-version": [get(MEMBERS)],
    "character-mentions": [get(MEMBERS)],
    "book-state": [form(MEMBERS, state="done")],
    "book-show": [get(GM), form(GM, everyone="")],
    "shown": [get(MEMBERS, 404)],
    "say": [form(PLAYERS, text="Hello", hearers="everyone")],
    "talk-choices": [get(MEMBERS)],
    "calls": [get(MEMBERS)],
    "calls-read": [form(MEMBERS, 204, seq=1)],
    "pictures": [get(MEMBERS)],
    "picture-upload": [post(MEMBERS, 400)],
    "picture": [get(UPLOADER)],
    "picture-delete": [get(UPLOADER), form(UPLOADER)],
    "portrait": [get(MEMBERS)],
    "portrait-set": [post(OWNER, 400)],
    "portrait-remove": [post(OWNER, 204)],
    "story-of-night": [form(MEMBERS)],
    "catch-up": [get(MEMBERS)],
    "search": [get(MEMBERS, q="a")],
    "rules": [get(MEMBERS)],
    "rules-chapter": [get(MEMBERS)],
    "spells": [get(MEMBERS)],
    "bestiary": [get(GM)],
    "creature-add": [get(GM), form(GM, _form="new", name="Troll")],
    "creature-change": [get(GM), form(GM, _form="orc", name="Troll")],
    "creature-add-redraw": [form(GM, 200, name="Troll")],
    "creature-change-redraw": [form(GM, 200, name="Troll")],
    "creature-paste": [get(GM), form(GM, 400)],
    "creature-show": [get(GM)],
    "built-in-creature": [get(GM, 404)],
    "creature-copy": [get(GM), form(GM, _form="orc", name="Troll")],
    "creature-delete": [get(GM), form(GM)],
    "stream": [get(MEMBERS)],
    "log": [get(MEMBERS)],
    "log-export": [get(MEMBERS)],
    "log-csv": [get(MEMBERS)],
    "entry": [get(MEMBERS)],
    "entry-html": [get(MEMBERS)],
    "entry-hash": [get(MEMBERS)],
    "nights": [get(MEMBERS)],
    "nights-before": [get(MEMBERS)],
    "night": [get(MEMBERS)],
    "night-start": [form(GM, 400)],
    "night-end": [form(GM)],
    "statistics": [get(MEMBERS)],
    "account": [get(SIGNED_IN)],
    "account_login": [get((302, 302, 302, 302, 302, 200)), form((302, 302, 302, 302, 302, 200))],
    "account_logout": [get((200, 200, 200, 200, 200, 302)), form(ANYONE)],
    "account_signup": [get((302, 302, 302, 302, 302, 403)), form((302, 302, 302, 302, 302, 403))],
    "account_link": [get(ANYONE, 410), form(ANYONE, 410)],
    "account_password": [form(SIGNED_IN, 200)],
    "account_make_token": [form(SIGNED_IN, 200)],
    "account_revoke_token": [form(OWN_TOKEN)],
    "account_close": [get(OWN_ACCOUNT), form(OWN_ACCOUNT)],
    "host": [get(HOST)],
    "host_password_link": [form(HOST)],
    "host_make_host": [get(HOST), form(HOST)],
    "host_appoint_gm": [form(HOST)],
    "api:campaigns": [get(SIGNED_IN), create(SIGNED_IN, name="The Fen", system="elric")],
    "api:campaign": [get(MEMBERS), patch(GM, name="The Fen")],
    "api:campaign-import": [post(SIGNED_IN, 400)],
    "api:campaign-export": [get(GM)],
    "api:discord": [get(GM), put(GM, 400), delete(GM)],
    "api:discord-resume": [post(GM, 400)],
    "api:members": [get(MEMBERS)],
    "api:member": [patch(GM, role="gm"), delete(GM)],
    "api:hand-over": [post(GM)],
    "api:leave": [post((400, OK, OK, OK, 404, SIGN_IN), 204)],
    "api:invites": [get(GM), create(GM)],
    "api:invite": [delete(GM)],
    "api:invite-accept": [post(SIGNED_IN)],
    "api:actions": [get(MEMBERS)],
    "api:action": [post(PLAYERS, expression="1d6")],
    "api:preview": [post(PLAYERS)],
    "api:characters": [get(MEMBERS), create(PLAYERS, name="Cedar")],
    "api:character": [get(MEMBERS)],
    "api:any-character": [get(MEMBERS)],
    "api:character-sections": [get(MEMBERS)],
    "api:character-notes": [get(OWNER), put(OWNER, text="Hello")],
    "api:character-history": [get(MEMBERS)],
    "api:character-at": [get(MEMBERS)],
    "api:character-alignment": [get(OWNER)],
    "api:character-import": [create(PLAYERS, name="Cedar")],
    "api:character-export": [get(OWNER)],
    "api:character-move": [post(OWNER, 400)],
    "api:pictures": [get(MEMBERS), post(PLAYERS, 400)],
    "api:picture": [get(UPLOADER), delete(UPLOADER)],
    "api:portrait": [get(MEMBERS), put(OWNER, 400), delete(OWNER)],
    "api:table": [get(MEMBERS)],
    "api:waiting": [get(MEMBERS)],
    "api:screen": [get(GM)],
    "api:book-export": [get(MEMBERS)],
    "api:book-import": [post(GM, 400)],
    "api:pages": [get(MEMBERS), create(PLAYERS, title="The Inn")],
    "api:page": [get(MEMBERS), patch(OWNER, version=1, text="Hello"), delete(OWNER)],
    "api:page-buttons": [get(MEMBERS)],
    "api:page-state": [post(OWNER, 400, state="done")],
    "api:page-award": [post(GM, 400)],
    "api:page-show": [post(GM, to="everyone")],
    "api:picture-show": [post(GM, to="everyone")],
    "api:page-restore": [post(PLAYERS, 404)],
    "api:page-versions": [get(MEMBERS)],
    "api:page-version": [get(MEMBERS)],
    "api:story-of-night": [post(PLAYERS)],
    "api:catch-up": [get(MEMBERS)],
    "api:search": [get(MEMBERS, q="a")],
    "api:rules": [get(MEMBERS)],
    "api:spells": [get(MEMBERS)],
    "api:shop": [get(MEMBERS)],
    "api:bestiary": [get(GM), create(GM, name="Troll")],
    "api:built-in-creatures": [get(GM)],
    "api:creature-read": [post(GM, 400)],
    "api:creature": [get(GM), put(GM, name="Troll"), patch(GM, name="Troll"), delete(GM)],
    "api:log": [get(MEMBERS)],
    "api:log-stream": [get(MEMBERS)],
    "api:log-export": [get(MEMBERS)],
    "api:log-csv": [get(MEMBERS)],
    "api:log-search": [get(MEMBERS)],
    "api:entry": [get(MEMBERS)],
    "api:nights": [get(MEMBERS), post(GM, 400)],
    "api:night": [get(MEMBERS)],
    "api:night-end": [post(GM)],
    "api:statistics": [get(MEMBERS)],
    "api:games": [get(SIGNED_IN)],
    "api:odds": [get(SIGNED_IN, expression="2d6")],
    "api:me": [get(SIGNED_IN)],
    "api:token": [delete(OWN_TOKEN)],
    "api:schema": [get(ANYONE)],
    "api:docs": [get(ANYONE)],
    "api:unknown": [get(ANYONE, 404), post(ANYONE, 404)],
}


def test_the_table_has_every_route():
    assert sorted(name for name, _ in routes()) == sorted(TABLE)


def reply_to(client, url, ask):
    if ask.method == "GET":
        response = client.get(url, ask.data)
    elif url.startswith("/api/"):
        response = client.generic(ask.method, url, json.dumps(ask.data), "application/json")
    else:
        response = client.post(url, ask.data)
    response.getvalue()
    if response.status_code == 401 or response.get("Location", "").startswith("/accounts/login/?next="):
        return SIGN_IN
    return response.status_code


def client_of(world, person, api):
    if person == "anonymous":
        return Client()
    return Api(getattr(world, person)).client if api else world.client(getattr(world, person))


@pytest.mark.parametrize("api", [False, True], ids=["pages", "api"])
@pytest.mark.parametrize("person", PEOPLE)
def test_each_route_answers_as_the_table_says(db, person, api):
    world = World()
    client, entries = client_of(world, person, api), Entry.objects.count()
    cookies = {name: cookie.value for name, cookie in client.cookies.items()}
    expected, found = {}, {}
    for name, parameters in routes():
        if name.startswith("api:") != api or name not in TABLE:
            continue
        url = reverse(name, kwargs=world.arguments(name, parameters))
        for ask in TABLE[name]:
            due = ask.replies[PEOPLE.index(person)]
            expected[name, ask.method] = ask.status if due == OK else due
            with rolled_back():
                found[name, ask.method] = reply_to(client, url, ask)
                assert due in (OK, 302) or Entry.objects.count() == entries, (
                    f"A refused {name} wrote an entry."
                )
            client.cookies = SimpleCookie(cookies)
    assert found == expected


def test_no_route_takes_a_method_that_the_table_leaves_out(db):
    world = World()
    clients = {api: client_of(world, "gm", api) for api in (False, True)}
    taken = []
    for name, parameters in routes():
        api = name.startswith("api:")
        url = reverse(name, kwargs=world.arguments(name, parameters))
        methods = {"GET", "POST", "PUT", "PATCH", "DELETE"} if api else {"GET", "POST"}
        for method in methods - {ask.method for ask in TABLE.get(name, ())}:
            with rolled_back():
                if name != "api:unknown" and clients[api].generic(method, url).status_code != 405:
                    taken.append((name, method))
    assert taken == []
