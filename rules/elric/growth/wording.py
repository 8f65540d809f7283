"""Feats, ranks, levels and benefits in words."""

from collections.abc import Mapping

from rules.core.alignment import Side
from rules.elric.data import feats, levels
from rules.elric.data.feats import Feat
from rules.elric.data.levels import Save
from rules.elric.sheet import ElricSheet
from rules.shared.support.wording import listed, sentence, signed

BUYS = {
    Side.LAW: "a rank in any skill",
    Side.NEUTRAL: "+1 to the lowest ability",
    Side.CHAOS: "one level of a spell",
}


def feat_text(feat: Feat) -> str:
    """A built-in feat's note tells its bonuses. Any other's are spelled out."""
    if feats.built_in(feat.name) == feat:
        return feat.note
    sentences = [feat.note]
    if feat.bonuses:
        sentences.append(listed(f"{signed(bonus)} {to}" for to, bonus in feat.bonuses.items()))
    return " ".join(sentence(words) for words in sentences if words)


def ranks_text(wanted: Mapping[str, int]) -> str:
    return listed(f"{name} {signed(ranks)}" for name, ranks in wanted.items())


def combat_gains(sheet: ElricSheet, level: int) -> list[str]:
    was, base = (levels.base_attack(sheet.path, at) for at in (level - 1, level))
    gains = ["+1 to attack and parry"] if base > was else []
    if len(levels.attack_penalties(base)) > len(levels.attack_penalties(was)):
        gains.append("a further attack each round")
    old, new = (levels.base_saves(sheet.path, sheet.odd_save, at) for at in (level - 1, level))
    return gains + [f"+1 on {save.label} saves" for save in Save if new[save] > old[save]]
