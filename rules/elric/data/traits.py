"""Feats and personalities, as the effects by which they change rolls."""

from functools import lru_cache

from rules.core.effects import Bonus, Effect, effect_key
from rules.elric.data import conditions, feats
from rules.elric.data.feats import Feat
from rules.elric.data.levels import Ability
from rules.elric.data.origins import PERSONALITY_BONUS, Personality, favored_skills

FEAT_TARGETS = {
    feats.ATTACKS: conditions.ATTACK_BONUS,
    feats.PARRIES: conditions.PARRY,
    feats.DAMAGE: conditions.DAMAGE,
    feats.INITIATIVE: conditions.INITIATIVE,
}


def feat_effect(feat: Feat) -> Effect:
    return _feat_effect(feat.name, tuple(feat.bonuses.items()))


@lru_cache(maxsize=1024)
def _feat_effect(name: str, amounts: tuple[tuple[str, int], ...]) -> Effect:
    """A feat's hit points are among the numbers underneath, and its bonus to an ability is to that check."""
    bonuses = []
    for target, amount in amounts:
        if target in tuple(Ability):
            bonuses.append(Bonus(to=conditions.ABILITY_CHECKS, amount=amount, when=target))
        elif target != feats.HIT_POINTS:
            to = FEAT_TARGETS.get(target) or conditions.skill_target(effect_key(target))
            bonuses.append(Bonus.model_construct(to=to, amount=amount))
    # Not validated: a feat may have more bonuses than an effect that is stored.
    return Effect.model_construct(name=name, bonuses=tuple(bonuses))


@lru_cache(maxsize=1024)
def personality_effect(personality: Personality, language: str) -> Effect:
    bonuses = (
        Bonus.model_construct(to=effect_key(skill), amount=PERSONALITY_BONUS)
        for skill in favored_skills(personality, language)
    )
    return Effect.model_construct(name=personality.label, bonuses=tuple(bonuses))
