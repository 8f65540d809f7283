from django.apps import AppConfig
from django.db.models.signals import post_migrate


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns.log.triggers import install_after_migrate
        from campaigns.log.writer import appended
        from campaigns.review.luck.tallies import fold_now_and_then

        # Not in a migration: SQLite drops a table's triggers whenever a later migration rebuilds it.
        post_migrate.connect(install_after_migrate, sender=self)
        appended.connect(fold_now_and_then)
