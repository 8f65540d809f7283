"""The editor's fields."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.book.access import may_manage
from campaigns.book.editor.saving import Values, choosable_readers
from campaigns.models import Kind, Member, Page, QuestState
from campaigns.pages import ServiceForm

CHOSEN = "chosen"


def _markdown_field(label: str, rows: int, help_text: str = "") -> forms.CharField:
    # With a `maxlength`, a browser would cut what is pasted and say nothing.
    widget = forms.Textarea({"rows": rows, "data-markdown": True, "dir": "auto"})
    return forms.CharField(label=label, required=False, strip=False, widget=widget, help_text=help_text)


class PageForm(ServiceForm):
    title = forms.CharField()
    kind = forms.ChoiceField(choices=Kind.choices)
    state = forms.ChoiceField(choices=QuestState.choices, required=False)
    text = _markdown_field("Text", 14)
    secret = _markdown_field("Secret part", 5, "Only GMs ever see this, whoever reads the page.")
    readers = forms.ChoiceField(label="Who reads it", widget=forms.RadioSelect)
    chosen = forms.MultipleChoiceField(
        label="Chosen readers", widget=forms.CheckboxSelectMultiple, required=False
    )
    shared = forms.BooleanField(label="The party may edit it: every player who reads it", required=False)

    def __init__(
        self, member: Member, page: Page | None, data: QueryDict | None = None, values: Values | None = None
    ) -> None:
        """It is filled from `data`, which was sent, or else from `values`."""
        super().__init__(data, initial=_as_fields(values or {}))
        self.choosable = choosable_readers(member, page)
        # A form that comes back gains no field, though its writer's role has changed. It would stand empty.
        if not member.is_gm or (data is not None and "secret" not in data):
            del self.fields["secret"]
        if (page and not may_manage(member, page)) or (data is not None and "readers" not in data):
            for name in ("readers", "chosen", "shared"):
                del self.fields[name]
            return
        self._offer("chosen", [(str(each.key), each.name) for each in self.choosable])
        choices = [("gms", _fewest_readers(member, page)), ("everyone", "Everyone in the campaign")]
        self._offer("readers", [*choices, (CHOSEN, "Those I choose")] if self.choosable else choices)

    def _offer(self, name: str, choices: list[tuple[str, str]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def clean(self) -> None:
        if self.cleaned_data.get("readers") == CHOSEN and self.cleaned_data.get("chosen") == []:
            self.add_error("chosen", "Choose at least one reader.")

    def values(self) -> Values:
        sent = self.cleaned_data
        values: Values = {name: sent[name] for name in ("title", "kind", "text", "secret") if name in sent}
        if sent["kind"] == Kind.QUEST and sent["state"]:
            values["state"] = sent["state"]
        if "readers" in sent:
            values["readers"] = sorted(sent["chosen"]) if sent["readers"] == CHOSEN else sent["readers"]
            values["shared"] = sent["shared"]
        return values

    @property
    def stray_secret(self) -> str:
        """A secret part from one who is no longer a GM. It can't be saved, so it is given back."""
        return "" if "secret" in self.fields else str(self.data.get("secret", "")).strip()


def _as_fields(values: Values) -> dict[str, Any]:
    if isinstance(values.get("readers"), list):
        return values | {"readers": CHOSEN, "chosen": values["readers"]}
    return values


def _fewest_readers(member: Member, page: Page | None) -> str:
    owner = page.owner if page else member
    if owner is None or owner.is_gm:
        return "Only the GMs"
    return f"Only {'you' if owner == member else owner.name} and the GMs"
