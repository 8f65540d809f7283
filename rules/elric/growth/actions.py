"""The actions that advance a character, and that add skills and feats to a campaign."""

from typing import Any

from rules.core.action import Action, ForCharacter, Who
from rules.core.sheet import Need
from rules.elric.growth.adding_skills import AddSkill, add_skill
from rules.elric.growth.benefits import SpendLaw, SpendNeutral, spend_law, spend_neutral
from rules.elric.growth.experience import AwardExperience, award_experience
from rules.elric.growth.feat_forms import remove_feat_form, take_feat_form, take_feat_preview, write_feat_form
from rules.elric.growth.forms import (
    award_form,
    award_preview,
    law_form,
    level_form,
    level_preview,
    neutral_form,
    raise_ability_form,
)
from rules.elric.growth.level_up import LevelUp, RaiseAbility, level_up, raise_ability
from rules.elric.growth.skill_forms import (
    add_skill_form,
    spend_form,
    spend_preview,
    usual_form,
    usual_preview,
)
from rules.elric.growth.taking_feats import ChooseFeat, grant_feat, remove_feat, take_feat
from rules.elric.growth.training import SpendPoints, spend_points, spend_usually
from rules.elric.growth.writing_feats import JudgeFeat, SaveFeat, judge_feat, write_feat
from rules.elric.sheet import CREATING_OR_ACTIVE

ACTIONS: list[Action[Any]] = [
    Action(
        name="spend-skill-points",
        title="Spend skill points",
        inputs=SpendPoints,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=spend_points,
        form=spend_form,
        preview=spend_preview,
        stages=CREATING_OR_ACTIVE,
    ),
    Action(
        name="auto-skill-points",
        title="Spend my skill points for me",
        inputs=ForCharacter,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=spend_usually,
        form=usual_form,
        preview=usual_preview,
        stages=CREATING_OR_ACTIVE,
    ),
    Action(
        name="add-skill",
        title="Add a skill to the list",
        inputs=AddSkill,
        who=Who.GM,
        run=add_skill,
        form=add_skill_form,
    ),
    Action(
        name="take-feat",
        title="Take a feat",
        inputs=ChooseFeat,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=take_feat,
        form=take_feat_form,
        preview=take_feat_preview,
        stages=CREATING_OR_ACTIVE,
    ),
    Action(
        name="grant-feat",
        title="Grant a feat",
        inputs=ChooseFeat,
        who=Who.GM,
        run=grant_feat,
        form=take_feat_form,
    ),
    Action(
        name="remove-feat",
        title="Remove a feat",
        inputs=ChooseFeat,
        who=Who.GM,
        run=remove_feat,
        form=remove_feat_form,
    ),
    Action(
        name="write-feat",
        title="Write a feat",
        inputs=SaveFeat,
        who=Who.PLAYER,
        run=write_feat,
        form=write_feat_form,
    ),
    Action(name="judge-feat", title="Answer a proposed feat", inputs=JudgeFeat, who=Who.GM, run=judge_feat),
    Action(
        name="award-experience",
        title="Award experience",
        inputs=AwardExperience,
        who=Who.GM,
        run=award_experience,
        form=award_form,
        preview=award_preview,
    ),
    Action(
        name="level-up",
        title="Level up",
        inputs=LevelUp,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=level_up,
        form=level_form,
        preview=level_preview,
    ),
    Action(
        name="raise-ability",
        title="Raise an ability",
        inputs=RaiseAbility,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=raise_ability,
        form=raise_ability_form,
    ),
    Action(
        name="spend-law",
        title="Spend Law benefits",
        inputs=SpendLaw,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=spend_law,
        form=law_form,
        stages=CREATING_OR_ACTIVE,
    ),
    Action(
        name="spend-neutral",
        title="Spend a Neutral benefit",
        inputs=SpendNeutral,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=spend_neutral,
        form=neutral_form,
        stages=CREATING_OR_ACTIVE,
    ),
]
