"""The input by which a GM asks for a fight to be tried out."""

from typing import Annotated

from pydantic import Field

# It takes about a second, which is too long for every change to a form.
TryOut = Annotated[
    bool,
    Field(exclude=True, title="Try the fight out", description="The preview plays it on throwaway dice."),
]
