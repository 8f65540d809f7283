"""A quest's reward. The table remembers that it was awarded, so it is awarded once."""

from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from rules.core.outcome import Outcome
from rules.core.validation import validate
from rules.core.values import Frozen, Id, Line, clean_line
from rules.errors import Refusal
from rules.shared.adventure.reward_line import Reward, read_reward
from rules.shared.alignment.awards import Award, award
from rules.shared.gear.gold import AwardGold, award_gold, checked_award
from rules.shared.spoils.parts import after, experience_for, joined, loot_for_stash
from rules.shared.support.party import MAX_CHOSEN, chosen_party, living_heroes
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import sentence

RewardText = Annotated[str, StringConstraints(min_length=1, max_length=2000), BeforeValidator(clean_line)]


class AwardQuest(Frozen):
    # The page may be hidden from the players, so its id stays out of the log's inputs.
    quest: Id = Field(exclude=True, description="The id of its page.")
    characters: Annotated[list[Id], Field(max_length=MAX_CHOSEN)] = Field(
        default=[], title="To", description="The living party, less companions, if none is chosen."
    )
    reward: RewardText = Field(exclude=True, description="Such as: 300 xp, 50 gold, Longsword +1, 2 Law.")
    name: Line = Field(default="", title="What the log calls the quest")


def checked_reward(scene: AnyScene, line: str) -> Reward:
    """The reward, if this game has its coins."""
    try:
        reward = read_reward(line)
        for gold, _ in reward.gold:
            checked_award(scene, gold)
    except Refusal as refusal:
        raise Refusal(refusal.message, "reward") from None
    return reward


def plan_reward(scene: AnyScene, inputs: AwardQuest) -> tuple[Reward, list[str]]:
    """The reward, and who gets it."""
    if inputs.quest in scene.table.rewarded_quests:
        raise Refusal("This quest's reward has already been awarded. Undo that in the log to award it again.")
    party = chosen_party(scene, inputs.characters or living_heroes(scene))
    if not party:
        raise Refusal("There is nobody in the party to award it to.", "characters")
    return checked_reward(scene, inputs.reward), [sheet.id for sheet in party]


def award_quest(scene: AnyScene, inputs: AwardQuest) -> Outcome:
    """Award a quest's `reward` in one entry, and mark its page done. A second try is refused.

    Experience and alignment points go to each, and items to the stash. Gold is split, unless "each".
    """
    reward, party = plan_reward(scene, inputs)
    table = scene.table.but(rewarded_quests={**scene.table.rewarded_quests, inputs.quest: True})
    whole = Outcome(text=sentence("A quest is done", inputs.name), table=table, tags=["award"])
    try:
        if reward.experience:
            whole = joined(whole, experience_for(after(scene, whole), party, reward.experience))
        if reward.items:
            whole = joined(whole, loot_for_stash(after(scene, whole), reward.items))
        if any(reward.points.values()):
            by_side = {side.value: amount for side, amount in reward.points.items()}
            points = validate(Award, {"characters": party, "reason": "the quest", **by_side})
            whole = joined(whole, award(after(scene, whole), points))
    except Refusal as refusal:
        raise Refusal(refusal.message, "reward") from None
    # Gold comes last, as only it may draw dice.
    for gold, split in reward.gold:
        share = AwardGold(characters=party, gold=gold, split=split)
        whole = joined(whole, award_gold(after(scene, whole), share))
    return replace(whole, tags=list(dict.fromkeys(whole.tags)))
