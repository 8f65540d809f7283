"""The scene of a shared rule, which may belong to any game."""

from typing import Any

from rules.core.scene import Scene

AnyScene = Scene[Any, Any]
