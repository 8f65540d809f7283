"""The actions by which a character grows."""

from typing import Any

from rules.core.action import Action, Who
from rules.core.sheet import Need
from rules.core.table import Visibility
from rules.iridium.growth.advancement import SpendInputs, spend_advancement
from rules.iridium.growth.experience import (
    AwardInputs,
    SplitInputs,
    TaskReminder,
    award_experience,
    dismiss_task,
    split_experience,
)
from rules.iridium.growth.forms import (
    award_form,
    award_preview,
    invent_form,
    rate_skills_form,
    remove_skill_form,
    set_skill_form,
    spend_form,
    split_form,
)
from rules.iridium.growth.learning import (
    LEARNING_STAGES,
    Inventions,
    SkillRatings,
    invent_skills,
    rate_skills,
)
from rules.iridium.growth.skill_edits import OneSkill, SetSkill, remove_skill, set_skill

ACTIONS: list[Action[Any]] = [
    Action(
        name="invent-skills",
        title="Invent skills",
        inputs=Inventions,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=invent_skills,
        form=invent_form,
        stages=LEARNING_STAGES,
    ),
    Action(
        name="rate-skills",
        title="Set new skills' percentages",
        inputs=SkillRatings,
        who=Who.GM,
        run=rate_skills,
        form=rate_skills_form,
        stages=LEARNING_STAGES,
    ),
    Action(
        name="set-skill",
        title="Add or change a skill",
        inputs=SetSkill,
        who=Who.GM,
        run=set_skill,
        form=set_skill_form,
        absolute=True,
    ),
    Action(
        name="remove-skill",
        title="Remove a skill",
        inputs=OneSkill,
        who=Who.GM,
        run=remove_skill,
        form=remove_skill_form,
    ),
    Action(
        name="award-experience",
        title="Award experience",
        inputs=AwardInputs,
        who=Who.GM,
        run=award_experience,
        form=award_form,
        preview=award_preview,
    ),
    Action(
        name="split-experience",
        title="Split experience",
        inputs=SplitInputs,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=split_experience,
        form=split_form,
    ),
    Action(
        name="dismiss-task",
        title="Pass over a task",
        inputs=TaskReminder,
        who=Who.GM,
        run=dismiss_task,
        visibilities=(Visibility.GM,),
    ),
    Action(
        name="spend-advancement",
        title="Spend an advancement",
        inputs=SpendInputs,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=spend_advancement,
        form=spend_form,
        rolls=True,
    ),
]
