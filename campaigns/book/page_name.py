"""How the API names a page, wherever it lists some."""

from typing import Self
from uuid import UUID

from pydantic import BaseModel

from campaigns.models import Page


class PageNameJson(BaseModel):
    id: UUID
    title: str

    @classmethod
    def of(cls, page: Page) -> Self:
        return cls(id=page.key, title=page.title)
