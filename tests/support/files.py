"""Exports, and ways to spoil them."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.log.chain import NO_PREVIOUS, hash_body, hash_entry
from tests.support.api_client import Api

NAMES = ["Źdźbło 龍", "O'Brien <b>", "=1+1", "@everyone"]


def upload(data):
    return SimpleUploadedFile("upload.json", data)


def character_file(who, id):
    response = Api(who).get(f"characters/{id}/export/")
    assert response.status_code == 200, response.content
    return response.content


def import_character(who, data):
    text = data if isinstance(data, bytes) else json.dumps(data)
    return Api(who).upload("characters/import/", text)


def archive(gm):
    response = Api(gm).get("export/")
    assert response.status_code == 200
    return response.getvalue()


def import_archive(user, data, query=""):
    text = data if isinstance(data, bytes) else "".join(f"{json.dumps(line)}\n" for line in data)
    return Api(user).upload(f"/campaigns/import/{query}", text)


def lines_of(text):
    return [json.loads(line) for line in text.splitlines()]


def all_of(lines, kind):
    return [line[kind] for line in lines if kind in line]


def forge(lines, seq, change):
    """Alter an entry's body with `change`, then make every hash agree, as anyone who holds the file can."""
    prev = NO_PREVIOUS
    for entry in all_of(lines, "entry"):
        if entry["seq"] == seq:
            body = json.loads(entry["body"])
            change(body)
            entry["body"] = json.dumps(body)
        entry |= {"prev": prev, "body_hash": hash_body(entry["body"])}
        frame = (entry["seq"], prev, entry["public"], entry["body_hash"], entry["next_commitment"])
        prev = entry["hash"] = hash_entry(*frame)
    lines[-1]["end"]["hash"] = prev
