"""An action, declared once for pages and the API alike."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Generic, TypeAlias, TypeVar

from pydantic import Field

from rules.core.drafts import Played
from rules.core.outcome import Outcome
from rules.core.sheet import Need, Stage
from rules.core.table import Visibility
from rules.core.values import Frozen, Id
from rules.core.view import Button, Form

InputsT = TypeVar("InputsT", bound=Frozen)
# Always a `Scene`. A scene holds its game, and a game its actions, so neither of those can import it.
# The functions and hooks that are given one name its real type.
SceneArgument: TypeAlias = Any

ANY_VISIBILITY = tuple(Visibility)


class Who(Enum):
    PLAYER = auto()  # any player or GM
    OWNER = auto()  # whoever controls the `character` input: its player, or a GM
    GM = auto()


class ForCharacter(Frozen):
    """Inputs of an action that one character takes, or that is done to one."""

    character: Id


class MaybePerson(Frozen):
    """Inputs of an action that makes a sheet."""

    person: bool = Field(default=False, title="One of the GM's people, whom only GMs see")


class Overrulable(ForCharacter):
    """Inputs of an action that an effect can forbid."""

    overrule: bool = Field(default=False, description="A GM may let it happen though an effect forbids it.")


def plain_form(scene: SceneArgument, known: Mapping[str, Any]) -> Form:
    return Form()


@dataclass(frozen=True, slots=True, kw_only=True)
class Action(Generic[InputsT]):
    name: str  # as in the API, such as "award-experience"
    title: str
    inputs: type[InputsT]  # a field with `exclude=True` stays out of the log
    who: Who
    # Pure. It raises any `Refusal` before it draws its first die. Its docstring documents the API.
    run: Callable[[SceneArgument, InputsT], Outcome | Played]
    # Given what is filled in so far, unvalidated. It runs again when a choice changes, and may refuse.
    form: Callable[[SceneArgument, Mapping[str, Any]], Form] = plain_form
    # What would happen, in lines of text, without drawing a die.
    preview: Callable[[SceneArgument, InputsT], Sequence[str]] | None = None
    # What to offer the actor next, given the scene after the action and its `result`.
    afterwards: Callable[[SceneArgument, Mapping[str, Any]], Sequence[Button]] | None = None
    rolls: bool = False  # it may draw dice, so its form offers real ones
    # It seldom draws one, as with passing the turn, so a page doesn't stop to ask who may see the dice.
    rolls_in_passing: bool = False
    visibilities: Sequence[Visibility] = (Visibility.PUBLIC,)  # the default stands first
    # Who will see it, where something other than the actor's choice settles that. Given the inputs so far.
    seen_by: Callable[[SceneArgument, Mapping[str, Any]], Visibility] | None = None
    stages: Collection[Stage] = (Stage.ACTIVE,)  # of the `character` input
    # The state that the `character` input must be in. A function is given the inputs so far, unvalidated.
    needs: Need | Callable[[SceneArgument, Mapping[str, Any]], Need] = Need.NOTHING
    # It sets numbers outright. An undo can't pass over it, and alignment totals go in a private entry.
    absolute: bool = False
    # It may read much of the log, so it is worked out with no lock held. It must draw no dice.
    reads_history: bool = False
    # It keeps a sheet's records, as buying does. For one of the GM's people that is logged for GMs only.
    paperwork: bool = False
    # It makes a full sheet, or advances one. So a creature that a player runs can't take it.
    growth: bool = False

    def need(self, scene: SceneArgument, known: Mapping[str, Any]) -> Need:
        return self.needs if isinstance(self.needs, Need) else self.needs(scene, known)


def as_paperwork(actions: Iterable[Action[Any]], *, growth: bool = False) -> list[Action[Any]]:
    return [replace(action, paperwork=True, growth=growth) for action in actions]
