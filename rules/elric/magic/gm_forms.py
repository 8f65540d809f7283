"""The GM's forms: the list of spells, and judging a spell."""

from rules.core.sheet import Status
from rules.core.values import name_key
from rules.core.view import Choice, Form
from rules.elric.data.spell_parts import CREATURE_TYPES, Does, Limits
from rules.elric.data.spells import GROMES_CALL, MELNIBONEAN, Spell, published
from rules.elric.forms import Known, sheet_choices
from rules.elric.magic.lasting_spells import find_judgement
from rules.elric.magic.spell_list import Selection, is_offered, spell_to_change
from rules.elric.magic.written_figures import part_words
from rules.elric.sheet_parts import Nature
from rules.elric.table import ElricScene
from rules.shared.support.stale_edits import named_page_fields, page_fields

SELECTIONS = {
    Selection.MELNIBONEAN: "The six Melnibonéan spells",
    Selection.ARCANE: "The arcane spells of d20 3.5",
    Selection.ALL: "Both lists",
    Selection.PICKED: "Pick them one by one",
}
RARE_FIGURES = ("left", "descriptors", "willing", "disbelief", "shots", "forks", "hit_dice_in_all")
RARE_IN_A_PART = ("type", "when", "duration", "longer", "until", "option")


def choose_spells_form(scene: ElricScene, known: Known) -> Form:
    spells = published()
    choices = [
        Choice(
            spell.name,
            spell.name,
            spell.kind,
            group="Melnibonéan" if key in MELNIBONEAN else f"Level {spell.level}",
        )
        for key, spell in spells.items()
    ]
    seen, _ = page_fields(known, {"spells": "\n".join(scene.table.chosen_spells)})
    picking = known.get("selection", Selection.PICKED) == Selection.PICKED
    return Form(
        intro="Your own spells are not affected, and nobody forgets a spell that you take off the list.",
        submit="Save",
        choices={"selection": [Choice(*option) for option in SELECTIONS.items()], "spells": choices},
        initial={
            **seen,
            "spells": [spells[key].name for key in scene.table.chosen_spells if key in spells],
        },
        hide=["seen", "overwrite"] if picking else ["seen", "overwrite", "spells"],
    )


def write_spell_form(scene: ElricScene, known: Known) -> Form:
    spell = spell_to_change(scene, str(known.get("was") or known.get("name")))
    initial, hide = named_page_fields(known, Spell, spell)
    uses = [
        Choice("shown", "Only shown"),
        Choice("damage", "Damage to a target", "No armor stops it."),
        Choice("healing", "Healing for a target"),
    ]
    types = [Choice(name, name.capitalize()) for name in CREATURE_TYPES]
    return Form(
        intro="To change an arcane spell, write it here under its own name.",
        submit="Save the spell",
        choices={
            "dice_use": uses,
            "parts.does": [Choice(does, does.label.capitalize()) for does in Does],
            **dict.fromkeys(("only", "unless", "parts.only", "parts.unless"), types),
        },
        suggestions={"parts.what": part_words(scene)},
        more=[
            *RARE_FIGURES,
            *Limits.model_fields,
            *(f"parts.{name}" for name in (*RARE_IN_A_PART, *Limits.model_fields)),
        ],
        initial=initial | (spell.model_dump(mode="json", exclude={"name", "prepared"}) if spell else {}),
        hide=[*hide, "was", "offer"] if spell and is_offered(scene, name_key(spell.name)) else [*hide, "was"],
    )


def judge_form(scene: ElricScene, known: Known) -> Form:
    judgement = find_judgement(scene, str(known.get("casting")))
    standing = [sheet for sheet in (*scene.monsters(), *scene.party()) if sheet.status != Status.DEAD]
    if judgement.spell == GROMES_CALL.name:
        intro = "Those you tick die. The undead are ticked; mighty ones and bystanders are yours to judge."
        caught = [s.id for s in standing if s.statblock and s.statblock.nature == Nature.UNDEAD]
    else:
        intro = "Those you tick become Blinded, until you take the condition off."
        caught = [sheet.id for sheet in standing if sheet.id == judgement.target]
    return Form(intro=intro, choices={"targets": sheet_choices(standing)}, initial={"targets": caught})
