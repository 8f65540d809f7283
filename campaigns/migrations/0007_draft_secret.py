import uuid

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0006_known_size"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="draft_secret",
            field=models.UUIDField(default=uuid.uuid4, editable=False),
        ),
    ]
