"""How each endpoint is named and grouped in the OpenAPI schema."""

from drf_spectacular.openapi import AutoSchema


class Operations(AutoSchema):
    def get_operation_id(self) -> str:
        return f"{self.method.lower()}{type(self.view).__name__}"

    def get_tags(self) -> list[str]:
        return [type(self.view).__module__.rpartition(".")[2]]

    def get_summary(self) -> str:
        return self.get_description().partition(".")[0]
