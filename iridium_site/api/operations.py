"""How each endpoint is named and grouped in the OpenAPI schema."""

from drf_spectacular.openapi import AutoSchema

# A group is named for its feature's package, but for these. Generated clients use the names, so they stay.
TAGS = {
    "campaigns.archive.api": "files",
    "campaigns.discord.api": "campaigns",
    "campaigns.manage.api": "campaigns",
    "campaigns.review.luck.api": "review",
    "campaigns.review.nights.api": "review",
    "campaigns.rulebook.api": "reference",
    "campaigns.sheets.api": "characters",
    "campaigns.sheets.file_api": "files",
}


class Operations(AutoSchema):
    def get_operation_id(self) -> str:
        return f"{self.method.lower()}{type(self.view).__name__.removesuffix('View')}"

    def get_tags(self) -> list[str]:
        module = type(self.view).__module__
        return [TAGS.get(module, module.removesuffix(".api").rpartition(".")[2])]

    def get_summary(self) -> str:
        return self.get_description().partition(".")[0]
