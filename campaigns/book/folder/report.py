"""What an import did, and all that it left out or changed."""

from pathlib import PurePosixPath

from pydantic import BaseModel, Field


class Remark(BaseModel):
    file: str
    text: str


class Report(BaseModel):
    added: int = Field(default=0, description="New pages.")
    replaced: int = Field(default=0, description="Pages that got a new version.")
    unchanged: int = Field(default=0, description="Pages that the book already had, just as they are.")
    kept: int = Field(default=0, description="Pages that differ or are deleted here, and were left alone.")
    pictures: int = Field(default=0, description="New pictures.")
    remarks: list[Remark] = []

    def remark(self, file: PurePosixPath | str, text: str) -> None:
        self.remarks.append(Remark(file=str(file), text=text))
