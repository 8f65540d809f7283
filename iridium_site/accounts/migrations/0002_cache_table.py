from django.core.management import call_command
from django.db import migrations


def make_cache_table(apps: object, schema_editor: object) -> None:
    call_command("createcachetable", verbosity=0)


class Migration(migrations.Migration):
    """Sign-in limits are counted in the database cache, so `migrate` alone must leave a working site."""

    dependencies = [("accounts", "0001_initial")]
    operations = [migrations.RunPython(make_cache_table, migrations.RunPython.noop)]
