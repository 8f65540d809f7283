"""The book as a folder, and a book with one of everything."""

import io
import zipfile
from urllib.parse import urlencode

from campaigns.book.pictures.portraits import set_portrait
from campaigns.book.pictures.service import add_picture
from campaigns.book.service import delete_page
from campaigns.models import Page
from tests.support.api_client import Api
from tests.support.book import change, write
from tests.support.pictures import BLUE, GREEN, RED, WHITE, plain


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return buffer.getvalue()


def download(member):
    response = Api(member).get("book/export/")
    assert response.status_code == 200
    return response.getvalue()


def unzipped(data):
    """Markdown as text, and pictures as bytes."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return {name: data.decode() if name.endswith(".md") else data for name, data in files.items()}


def send(gm, files, **query):
    data = files if isinstance(files, bytes) else zipped(files)
    return Api(gm).upload(f"book/import/?{urlencode(query)}", data)


def picture(member, color=RED, name="map.png"):
    file = io.BytesIO(plain(color))
    return add_picture(user=member.user, campaign_id=member.campaign_id, file=file, name=name)


def fill_book(cast):
    gm, alice = cast.gm, cast.alice
    ash = cast.add(name="Ash")
    set_portrait(
        user=alice.user, campaign_id=cast.campaign.id, character_id=ash, file=io.BytesIO(plain(WHITE))
    )
    sign, trap, sketch = picture(gm), picture(gm, GREEN, "trap.png"), picture(alice, BLUE, "Źdźbło.png")
    stranger = write(gm, "Stranger", "A hood.", kind="person")
    inn = write(gm, "Inn", f"![Old](picture:{trap.key})", kind="place", readers="everyone")
    change(
        gm,
        inn,
        text=f"[[Stranger]] meets [[Ash]].\n\n![The sign](picture:{sign.key})",
        secret=f"[[Rats: 2/3?|Rats]] ![](picture:{trap.key})",
    )
    change(gm, stranger, title="Lord Vex")
    write(gm, "Rats: 2/3?", "See [[Inn#Cellar|below]].", kind="quest", state="done", readers=[str(alice.key)])
    write(alice, "inn", f"Mine. ![Me](picture:{sketch.key})", shared=True)
    Page.objects.filter(pk=inn.pk).update(night=1)
    delete_page(user=gm.user, campaign_id=cast.campaign.id, key=write(gm, "Scrapped", "[[Inn]]").key)
