"""Making a campaign from an archive. It is read twice, so that no lock is held while it is checked."""

from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from django.contrib.auth.base_user import AbstractBaseUser

from campaigns.archive.book.storing import BookWriter
from campaigns.archive.contents import Contents, read_contents
from campaigns.archive.lines import read_archive
from campaigns.archive.turns import short_turn
from campaigns.log.body import Body
from campaigns.log.export import BATCH
from campaigns.log.indexing import build_entry, concerns, mark_revealed, mark_undone
from campaigns.log.writer import locked, open_log
from campaigns.manage.erasing import IMPORTING, delete_campaign
from campaigns.models import Campaign, Concern, Entry, Head, Member, Role
from campaigns.play.scenes import make_scene
from campaigns.play.state import State
from campaigns.rate_limit import count_action
from campaigns.review.luck.tallies import update_tallies
from characters import storage
from characters.bestiary import creatures_of, save_creature
from characters.files.formats import in_file
from characters.notes import save_notes
from rules.core.past import struck_out
from rules.core.sheet import Stage
from rules.dice.source import TypedDice
from rules.errors import Refusal
from rules.shared.prepared.forms import prepared_section
from rules.shared.roster.file_checks import check_keys, check_sheet

# A batch of entries ends at about this size, however few they are.
BATCH_CHARACTERS = 500_000


def import_archive(user: AbstractBaseUser, file: IO[bytes], *, take_seat: bool = False) -> Member:
    """Returns the user's membership as a GM: a new one or, with `take_seat`, that of whoever exported it.

    Every other member is left with no account behind it.
    """
    with short_turn():
        count_action(user.pk)
    with TemporaryDirectory(prefix="iridium-import-") as folder:
        return _store(user, file, read_contents(file, Path(folder)), take_seat=take_seat)


def _store(user: AbstractBaseUser, file: IO[bytes], contents: Contents, *, take_seat: bool) -> Member:
    header = contents.header
    campaign = Campaign(name=header.name, system=header.system, archived=header.archived)
    members = {key: Member(campaign=campaign, **dict(member)) for key, member in contents.members.items()}
    exporter = members[str(header.exported_by)]
    gm = exporter if take_seat else Member(campaign=campaign, role=Role.GM)
    members[str(gm.key)] = gm
    with in_file():
        _check_playable(contents, gm)

    with short_turn():
        campaign.save(force_insert=True)
        Member.objects.bulk_create(members.values())
        open_log(campaign, contents.chain.entries, contents.chain.hash)
        Head.objects.filter(campaign=campaign).update(stamp=IMPORTING)
    try:
        _copy_entries(campaign, file, members)
        for sheet in contents.replay.sheets():
            with short_turn():
                storage.save_sheet(campaign, None, contents.sheets.get(sheet.id, sheet))
                if sheet.id in contents.notes:
                    save_notes(exporter, sheet.id, contents.notes[sheet.id])
        BookWriter(campaign, members).write(contents.book)
        gm.user_id, gm.name, gm.active = user.pk, user.get_username(), True
        _open_to(gm, contents)
    except Exception:
        delete_campaign(campaign)
        raise
    return gm


def _open_to(gm: Member, contents: Contents) -> None:
    """Until this commits, no account is a member, so nobody can see the campaign half written."""
    campaign = gm.campaign
    with locked(campaign.id) as log:
        gm.save()
        storage.save_table(campaign, contents.table or contents.replay.table)
        known = set(creatures_of(gm).values_list("key", flat=True))
        for key in contents.creatures.keys() - known:
            save_creature(gm=gm, data=contents.creatures[key])
        log.append_marker("imported", f"{gm.name} imports {campaign.name} from an archive.", gm)


def _check_playable(contents: Contents, gm: Member) -> None:
    scene = make_scene(gm, State(contents.sheets, contents.replay.table), TypedDice([]))
    for sheet in contents.replay.sheets():
        if sheet.stage != Stage.GONE:
            check_sheet(scene, sheet)
        elif sheet.life > sheet.life_max:
            raise Refusal(f"{sheet.name}'s life can't pass its maximum.")
        else:
            check_keys(sheet.tree(), "sheet")
    check_keys(scene.table.tree(), "table")
    try:
        scene.game.gm_sections(scene)
        prepared_section(scene)
        scene.game.chapters(scene.table)
        list(scene.game.waiting(scene))
    except (LookupError, Refusal):
        raise Refusal(f"The archive's table names something that {scene.game.name} doesn't have.") from None


def _copy_entries(campaign: Campaign, file: IO[bytes], members: Mapping[str, Member]) -> None:
    _, lines = read_archive(file)
    built = (_build(campaign, line.value, members) for line in lines if line.kind == "entry")
    undoes: dict[int, int] = {}
    for batch in _batches(built):
        with short_turn():
            Entry.objects.bulk_create(entry for entry, _ in batch)
            Concern.objects.bulk_create(concern for pair in batch for concern in concerns(*pair))
            for entry, body in batch:
                if body.reveals:
                    mark_revealed(entry, body.reveals)
                if body.undoes:
                    undoes[entry.seq] = body.undoes
        # Now, while there is only one batch for it to read.
        update_tallies(campaign.id)
    # Only the whole log says what is in force.
    undone_by = iter(struck_out(undoes).items())
    while pairs := list(islice(undone_by, BATCH)):
        with short_turn():
            mark_undone(campaign.id, pairs)


def _batches(built: Iterator[tuple[Entry, Body]]) -> Iterator[list[tuple[Entry, Body]]]:
    batch, size = [], 0
    for entry, body in built:
        batch.append((entry, body))
        size += len(entry.body)
        if len(batch) == BATCH or size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _build(campaign: Campaign, line: dict[str, Any], members: Mapping[str, Member]) -> tuple[Entry, Body]:
    body = Body.model_validate_json(line["body"])
    actor = members[body.who.id] if body.who else None
    frame = (campaign.id, line["seq"], line["prev"], line["body"])
    return build_entry(*frame, body, line["next_commitment"], actor), body
