"""An `Undo` row used to outlast the undoing of its undo. Now it marks just what is not in force."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def drop_lapsed_undos(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    undos = apps.get_model("campaigns", "Undo").objects
    struck_out: set[tuple[object, int]] = set()
    newest_first = undos.order_by("-by_seq").values_list("pk", "entry__campaign_id", "entry__seq", "by_seq")
    for pk, campaign_id, seq, by_seq in list(newest_first):
        if (campaign_id, by_seq) in struck_out:
            undos.filter(pk=pk).delete()
        else:
            struck_out.add((campaign_id, seq))


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0002_review")]

    # A restore takes only empty tables back, so there is nothing to reverse.
    operations = [migrations.RunPython(drop_lapsed_undos, migrations.RunPython.noop)]
