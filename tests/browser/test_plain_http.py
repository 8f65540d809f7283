"""A phone on a home network: plain HTTP, and so no secure context."""

import hashlib
import hmac
import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.play import expect_logged, live, open_table, show
from tests.support.chromium import HOME_NETWORK
from tests.support.table import UNHURRIED, Table

# From FIPS 180-4's examples, and RFC 4231's test cases 2 and 6.
SHA256_VECTORS = {
    b"": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
    b"abc": "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
}
HMAC_VECTORS = {
    (b"Jefe", b"what do ya want for nothing?"): (
        "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843"
    ),
    (b"\xaa" * 131, b"Test Using Larger Than Block-Size Key - Hash Key First"): (
        "60e431591ee0b67f0d8a26aacbf5b77f8e0bc6213728c5140546040f0ee37f54"
    ),
}
DIGESTS = """async ([name, calls]) => {
  const hashes = await import("/static/js/sha256.js");
  return calls.map((given) => [...hashes[name](...given.map((bytes) => Uint8Array.from(bytes)))]);
}"""


@pytest.fixture
def table(make_server):
    with Table(make_server(IRIDIUM_ALLOWED_HOSTS=HOME_NETWORK, **UNHURRIED).start()) as table:
        yield table


@pytest.fixture
def phone(table, new_page):
    """Of a newcomer, who has just joined by the GM's link."""
    gm, phone = open_table(table, new_page(), "morgan"), new_page(phone=True)
    gm.context.grant_permissions(["clipboard-read"])
    gm.goto(f"{table.server.url}{table.page}members/")
    gm.get_by_role("button", name="Make an invite link").click()
    gm.get_by_role("button", name="Copy the link").click()
    invite = urlsplit(gm.evaluate("navigator.clipboard.readText()"))
    gm.close()

    phone.goto(f"http://{HOME_NETWORK}:{table.server.port}{invite.path}")
    assert phone.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    phone.get_by_label("Name").fill("carol")
    phone.get_by_label("Password").fill("a long enough one")
    phone.get_by_role("button", name="Join the table").tap()
    return live(phone)


def open_log(table, phone):
    phone.goto(f"http://{HOME_NETWORK}:{table.server.port}{table.page}log/")
    live(phone)


def verify(phone):
    phone.get_by_role("button", name="Verify").tap()
    return phone.locator("#verdict")


def test_a_phone_joins_rolls_follows_the_log_and_verifies_it(table, phone):
    show(phone, "Dice")
    phone.get_by_label("Dice to roll").fill("3d6 # for luck")
    phone.get_by_role("button", name="Roll", exact=True).tap()
    expect_logged(phone, "for luck")

    secret = table.roll("2d20", visibility="gm")["seq"]
    table.do("reveal", seq=secret)
    table.do("note", text="The door creaks")
    expect_logged(phone, "The door creaks")
    open_log(table, phone)
    roll = phone.locator(f"#entry-{secret}")
    expect(roll).to_contain_text("Revealed")
    undo = table.do("undo", seq=secret, reason="Cocked die")["seq"]
    expect(roll).to_contain_text("Undone")
    table.do("undo", seq=undo, reason="It was flat")
    expect(roll).not_to_contain_text("Undone")

    for words in ("The log is sound", "5 dice match", "compared with this browser’s memory"):
        expect(verify(phone)).to_contain_text(words)

    def digests(name, calls):
        found = phone.evaluate(DIGESTS, [name, [[list(part) for part in call] for call in calls]])
        return [bytes(digest).hex() for digest in found]

    assert digests("sha256", [[text] for text in SHA256_VECTORS]) == list(SHA256_VECTORS.values())
    assert digests("hmac", HMAC_VECTORS) == list(HMAC_VECTORS.values())
    # Every length around the ends of the first blocks, where the padding changes.
    texts = [bytes(range(255, 255 - length, -1)) for length in range(200)]
    assert digests("sha256", [[text] for text in texts]) == [hashlib.sha256(t).hexdigest() for t in texts]
    assert digests("hmac", [[t, t] for t in texts]) == [hmac.digest(t, t, "sha256").hex() for t in texts]


@pytest.mark.slow
def test_a_long_absence_that_ends_in_a_hidden_entry_leaves_a_true_memory(table, phone):
    key = f"last-seen:{table.page}log/"
    open_log(table, phone)
    phone.context.set_offline(True)
    for number in range(101):
        table.do("note", text=f"Step {number}")
    hidden = table.roll(visibility="gm")
    phone.context.set_offline(False)
    phone.wait_for_function("([key, seq]) => JSON.parse(localStorage[key]).seq >= seq", arg=[key, 101])
    seen = json.loads(phone.evaluate("key => localStorage[key]", key))
    assert seen["hash"] == table.get(f"log/{seen['seq']}/").json()["hash"]
    expect(verify(phone)).to_contain_text("The log is sound")

    # As 0.1.0 left it.
    empty = json.dumps({"seq": hidden["seq"], "hash": ""})
    phone.evaluate("([key, seen]) => localStorage[key] = seen", [key, empty])
    open_log(table, phone)
    phone.wait_for_function("key => JSON.parse(localStorage[key]).hash", arg=key)
    expect(verify(phone)).to_contain_text("The log is sound")
    expect(phone.get_by_text("history has changed")).to_have_count(0)
