"""What has been read of a stat block so far."""

from dataclasses import dataclass, field
from typing import Any

LONGEST_NOTES = 2000
CUT_SHORT = " …"


@dataclass(slots=True)
class Reading:
    fields: dict[str, Any] = field(default_factory=dict)  # of an `ElricCreature`
    remarks: list[str] = field(default_factory=list)  # what needs no field, such as its feats
    not_understood: list[str] = field(default_factory=list)

    def add(self, name: str, *values: Any) -> None:
        """To a field that is a list."""
        present = self.fields.setdefault(name, [])
        for value in values:
            if value not in present:
                present.append(value)

    def remark(self, label: str, *parts: str) -> None:
        if parts:
            self.remarks.append(f"{label}: {', '.join(parts)}")

    def doubt(self, label: str, *parts: str) -> None:
        if parts:
            self.not_understood.append(f"{label}: {', '.join(parts)}")

    @property
    def notes(self) -> str:
        text = "\n".join([*self.remarks, *self.not_understood])
        return text if len(text) <= LONGEST_NOTES else text[: LONGEST_NOTES - len(CUT_SHORT)] + CUT_SHORT
