"""The rules pages on skills, saves and feats."""

from rules.core.view import Chapter, Grid, Heading, Ruling
from rules.elric.data import feats
from rules.elric.data.levels import Ability
from rules.elric.data.skills import SKILLS
from rules.elric.growth.wording import feat_text
from rules.elric.table import ElricTable


def skills_chapter(table: ElricTable) -> Chapter:
    definitions = sorted((*SKILLS.values(), *table.skills.values()), key=lambda definition: definition.name)
    by_ability = [
        [
            ability.label,
            ", ".join(
                definition.name + "*" * definition.armor_penalties
                for definition in definitions
                if definition.ability == ability
            ),
        ]
        for ability in Ability
    ]
    subjects = {
        feats.PROFICIENCY: "one group",
        feats.WEAPON_FOCUS: "one weapon",
        feats.SKILL_FOCUS: "one skill",
    }
    feat_rows = [[name, feats.SUBJECT_NOTES[name].format(subject)] for name, subject in subjects.items()]
    feat_rows += [
        [feat.name, feat_text(feat)] for feat in (*feats.PLAIN_FEATS.values(), *table.feats.values())
    ]
    return Chapter(
        "skills",
        "Skills, saves and feats",
        [
            "For a check, add your ranks, your ability's modifier and any bonuses to a d20. It succeeds if "
            "it reaches the DC. A rank costs one skill point, and a skill holds at most your level + 3. On "
            "saves and attacks, though not on checks, a natural 1 always fails and a natural 20 always "
            "succeeds.",
            "Fortitude adds Constitution, Reflex adds Dexterity, and Will adds Power.",
            Ruling(
                "A roll that names no DC is made against the table's DC, which the GM sets. It starts at 15."
            ),
            Grid(["Ability", "Skills (each * takes the armor check penalty once)"], by_ability),
            Ruling(
                "The list is ours, and a GM may add to it. Any field of Knowledge, and any Other Language, "
                "is a skill of Intelligence. Every skill can be tried without ranks."
            ),
            Heading("Taking 10 and 20, and opposed checks"),
            "When nothing threatens or distracts you, you may take 10: count a skill or ability check as a "
            "roll of 10. Where failing costs nothing you may take 20, which takes twenty times as long. "
            "Neither serves for a save, and nobody takes 10 on Use Magic Device.",
            Ruling(
                "In an encounter, only the GM can let a combatant take 10 or 20. The GM judges whether "
                "failing costs anything, and moves the clock."
            ),
            "In an opposed check the higher total wins, and then the higher bonus.",
            Heading("Feats"),
            Grid(["Feat", "Effect"], feat_rows),
            Ruling("The source doesn't say what Brawl does, so its figures are ours."),
            Ruling("Feats have no prerequisites, and everyone is proficient with all armor and shields."),
            "A group can write any other feat, with a note and bonuses to rolls. A player's needs the GM's "
            "approval.",
        ],
    )
