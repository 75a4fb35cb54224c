"""The rules in brief, for the help in the game."""

RULES = {
    "A round": (
        "Each hero has a move of about 7 squares and one action, before or after the move. Take them in any "
        "order; a hero's turn ends when another moves or acts. Then the dungeon acts. With no monsters "
        "about, the party marches as one and rounds pass by themselves."
    ),
    "Noise": (
        "Every melee attack is loud, and so are guns and forced doors. Bows and thrown things are quiet. "
        "Sound passes one closed door, junction or corner, but not two. Monsters that hear it from a dead "
        "end burst out on the dungeon's next turn. Those with another way out stay put, but will hear you "
        "coming more easily. Listen at a door to learn which it is."
    ),
    "Doors": (
        "Whoever opens a door is listened for, and heavy armour is easy to hear. If one monster succeeds "
        "they lay an ambush and strike first. If all fail, you place them, and you strike first."
    ),
    "Fighting": (
        "A combat die is a skull half the time. A hero who is hit rolls an armour save and, failing that, "
        "toughness dice; each skull left costs 1 Body. Two straight steps at a target are a charge, worth "
        "another die. Leaving an enemy's reach, or shooting beside one, gives it a free blow."
    ),
    "Searching": (
        "An object can be searched once, and its kind hints at whether it hides something. If it does "
        "not, you roll on the tables, which turn against you as their prizes are crossed off. Rounds "
        "without a wound bring wandering monsters, so time is never free."
    ),
    "Traps": (
        "At a careful pace the party searches the floor ahead, which costs about a round a room. A "
        "suspicious square can be disarmed or jumped. Doors are searched only if you ask. Nobody searches "
        "in a fight, so a charge is a risk."
    ),
    "Hirelings": (
        "The hero with the most Charisma commands them. Within 6 squares or in sight of that hero they take "
        "your orders; otherwise they act by themselves. They check morale, and one that escapes has deserted."
    ),
    "The helpless": (
        "Against one who is prone, held, asleep or unconscious, every die is a skull and nothing is "
        "blocked. That goes for heroes too. Spells work once a quest; potions take no action."
    ),
    "Morale": (
        "A monster at half its Body, or with half its group dead, may rout. If it gets out of sight it "
        "escapes, and may come back. Follow its trail soon, and you will find it."
    ),
    "Monsters": (
        "A neutral monster goes for the closest hero. An aggressive one goes where it threatens the most. "
        "An evasive one shoots and keeps away, until it is caught or runs out of shots. The log gives "
        "every reason."
    ),
}
