"""What waits for a decision: its order, and the keys by which a button names one item and no other."""

from hashlib import sha256

from rules.core.view import Waiting
from rules.shared.support.scene import AnyScene

KEY_LENGTH = 32


def by_urgency(scene: AnyScene) -> list[Waiting]:
    return sorted(scene.game.waiting(scene), key=lambda item: item.urgency)


def key_from(*facts: object) -> str:
    """For an item that is stored under no id of its own. Its key changes whenever it does."""
    return sha256(repr(facts).encode()).hexdigest()[:KEY_LENGTH]
