"""How the rules say no."""


class Refused(Exception):
    """A command that cannot be carried out. The message is for the player."""


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Refused(reason)
