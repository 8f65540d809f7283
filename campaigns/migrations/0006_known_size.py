from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0005_addressees"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="pageversion",
            name="versions_by_editor",
        ),
        migrations.AddField(
            model_name="pageversion",
            name="known_size",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddIndex(
            model_name="pageversion",
            index=models.Index(fields=["editor", "size", "known_size"], name="versions_by_editor"),
        ),
    ]
