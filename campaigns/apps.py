from django.apps import AppConfig
from django.db.models.signals import post_migrate


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns.log.triggers import install_after_migrate

        # Not in a migration: SQLite drops a table's triggers whenever a later migration rebuilds it.
        post_migrate.connect(install_after_migrate, sender=self)
