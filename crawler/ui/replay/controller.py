"""What each of the replay's controls does."""

from crawler.geometry.squares import Square, toward
from crawler.ui.core.keys import DIRECTIONS, Press
from crawler.ui.core.results import Go, ReadLog, Result, TakeOver
from crawler.ui.replay.keys import control_of, controls_page
from crawler.ui.replay.player import ReplayPlayer

SPEEDS = (0.5, 1, 2, 4, 8, 16, 32)
NOT_OVER = "That would give away the dungeon, so it waits until the run is over."


class ReplayController:
    def __init__(self, player: ReplayPlayer, playing: bool) -> None:
        self.player, self.replay = player, player.replay
        self.playing, self.speed = playing, 1.0
        self.typed: str | None = None
        """The number of a round, while it is being typed."""
        self.remark = ""
        if self.replay.recording.is_damaged and not self.replay.live:
            self.remark = f"This file is damaged: {self.replay.recording.losses()}."

    @property
    def state(self) -> str:
        if self.replay.at_end and self.replay.outcome:
            return "The end"
        if self.replay.at_end and self.playing:
            whose = f" {self.replay.live.player}" if self.replay.live else ""
            return "Player away" if self.replay.off_air else f"Following{whose}"
        return f"{'Playing' if self.playing else 'Paused'} {self.speed:g}×"

    def press(self, press: Press) -> Result | None:
        self.remark = ""
        if self.typed is not None:
            self._type(self.typed, press)
        elif not (self.player.gaze and self._gaze(press)):
            return self.obey(control_of(press))
        return None

    def go_to(self, share: float) -> None:
        """That far through the run, from 0 to 1."""
        self.remark, self.typed, self.player.gaze = "", None, None
        self.player.seek(1 + round(share * (len(self.replay.recording) - 1)))

    def look_at(self, square: Square) -> None:
        self.playing, self.player.gaze = False, (max(0, square[0]), max(0, square[1]))

    def obey(self, control: str) -> Result | None:
        step, side = (-1, "before") if control.startswith("last-") else (1, "after")
        player, replay = self.player, self.replay
        match control:
            case "pause" if replay.at_end and replay.outcome:
                player.seek(1)
                self.playing = True
            case "pause":
                self.playing = not self.playing
            case "faster" | "slower":
                place = SPEEDS.index(self.speed) + (1 if control == "faster" else -1)
                self.speed = SPEEDS[max(0, min(place, len(SPEEDS) - 1))]
            case "step":
                self.playing = False
                player.step()
            case "step-back":
                self.playing = False
                player.seek(replay.shown - 1)
            case "next-round" | "last-round":
                now = replay.recording.bookmark(replay.shown - 1).round
                player.seek(replay.start_of_round(now + step))
            case "next-fight" | "last-fight":
                self._jump(replay.next_fight(step), f"No fight begins {side} this.")
            case "next-stage" | "last-stage":
                self._jump(replay.next_stage(step), f"No quest or town comes {side} this.")
            case "look" | "reveal" | "zoom" | "level" if player.is_off_the_board:
                self.remark = "There is no map here."
            case "zoom":
                player.camera.next_zoom()
            case "level":
                player.camera.heed("level")
            case "start" | "end":
                replay.catch_up()
                player.seek(1 if control == "start" else len(replay.recording))
            case "go":
                self.typed = ""
            case "look":
                self.playing, player.gaze = False, player.focus
            case "reveal" | "take-over" if not replay.outcome:
                self.remark = NOT_OVER
            case "reveal":
                player.finish_turn()
                player.revealing = not player.revealing
            case "take-over" if replay.at_end:
                self.remark = "The run is over here. Go back a little first."
            case "take-over":
                self.playing = False
                return TakeOver(replay)
            case "log":
                return ReadLog(reversed(player.animator.log.paragraphs))
            case "help":
                return controls_page()
            case "leave":
                return Go.BACK
        return None

    def _jump(self, turns: int | None, if_none: str) -> None:
        if turns:
            self.player.seek(turns)
        else:
            self.remark = if_none

    def _type(self, typed: str, press: Press) -> None:
        if press.char.isascii() and press.char.isdigit():
            self.typed = (typed + press.char)[:7]
        elif press.action == "undo":
            self.typed = typed[:-1]
        elif press.action in ("confirm", "back"):
            self.typed = None
            if typed and press.action == "confirm":
                self.player.seek(self.replay.start_of_round(int(typed)))

    def _gaze(self, press: Press) -> bool:
        """Whether the key was used up in looking about. Any but an arrow or `r` ends that."""
        player = self.player
        if player.gaze and press.action in DIRECTIONS:
            x, y = toward(player.gaze, DIRECTIONS[press.action], 3)
            player.gaze = max(0, x), max(0, y)
            return True
        if control_of(press) != "reveal":
            player.gaze = None
        return press.action in ("back", "look")
