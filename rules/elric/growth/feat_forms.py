"""The forms and previews that take, remove and write feats."""

from rules.core.values import name_key
from rules.core.view import Choice, Form
from rules.elric.data import feats
from rules.elric.forms import Known, for_sheet
from rules.elric.growth.taking_feats import ChooseFeat, new_feat, offered_feats
from rules.elric.growth.wording import feat_text
from rules.elric.growth.writing_feats import WriteFeat, bonus_targets, feat_to_change, is_offered
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, ElricTable
from rules.shared.support.stale_edits import named_page_fields
from rules.shared.support.wording import counted


@for_sheet
def take_feat_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    intro = f"{counted(sheet.feat_picks, 'feat')} to choose." if sheet.feat_picks else ""
    return Form(intro=intro, choices={"feat": feat_choices(sheet, scene.table)})


def take_feat_preview(scene: ElricScene, inputs: ChooseFeat) -> list[str]:
    return [feat_text(new_feat(scene.sheets[inputs.character], scene.table, inputs.feat))]


@for_sheet
def remove_feat_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    return Form(choices={"feat": [Choice(feat.name, feat.name) for feat in sheet.feats.values()]})


def feat_choices(sheet: ElricSheet, table: ElricTable) -> list[Choice]:
    return [
        Choice(feat.name, feat.name, feat_text(feat), group=heading)
        for heading, feat in offered_feats(sheet, table)
        if feat == feats.TOUGHNESS or not sheet.has(feat)
    ]


def write_feat_form(scene: ElricScene, known: Known) -> Form:
    intro = (
        "Characters can take it once it is offered."
        if scene.actor.gm
        else "Once the GM approves it, you can take it."
    )
    submit = "Add the feat" if scene.actor.gm else "Propose it"
    feat = feat_to_change(scene, str(known.get("name")))
    initial, hide = named_page_fields(known, WriteFeat, feat)
    if feat:
        initial |= feat.model_dump(exclude={"name"})
    if not scene.actor.gm or (feat and is_offered(scene, name_key(feat.name))):
        hide.append("offer")
    suggestions = {"bonuses.to": bonus_targets(scene.table)}
    return Form(
        intro=intro, submit="Save" if feat else submit, suggestions=suggestions, initial=initial, hide=hide
    )
