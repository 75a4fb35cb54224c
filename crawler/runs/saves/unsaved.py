"""Why this process's last turns are not saved. A host must know before it ends a game, or the game dies."""

from collections.abc import Callable


class Saving:
    def __init__(self) -> None:
        self.listener: Callable[[str], None] = lambda trouble: None
        """Told of each change: the new reason, or nothing once all is saved again."""
        self._trouble = ""

    def note(self, trouble: str | None) -> None:
        if (trouble or "") != self._trouble:
            self._trouble = trouble or ""
            self.listener(self._trouble)


SAVING = Saving()
