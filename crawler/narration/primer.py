"""The rules in brief, for the help in the game."""

RULES = {
    "A round": (
        "Each hero has a move of about 7 squares and one action, before or after the move. Take them in any "
        "order; a hero's turn ends when another moves or acts. Then the dungeon acts. With no monsters "
        "about, the party marches as one and rounds pass by themselves."
    ),
    "Intents": (
        "Each monster in sight shows what it will do if the round ends now, and each hero the chance of "
        "being hurt. Both change as you move, aim or point. What is not marked as unsure comes true, so "
        "look before you end a round: step away, kill the one that matters, or let armour take the blow."
    ),
    "Wind-ups": (
        "A heavy move marks squares a round ahead, and lands on whoever is there, friend or foe. Step out, "
        "or shove a monster in. Moving its maker, or flooring it, interrupts it and costs it its turn. A "
        "hero who strikes before moving can still step away."
    ),
    "Manoeuvres": (
        "Every hero has two, for any round, in place of an attack. They need no roll, and show their result "
        "first. A shoved monster meets whatever is behind it: a wall, a friend, a brazier, a pit or a trap."
    ),
    "Lying in wait": (
        "A hero whose turn you end with the action unspent holds a blow or a shot, and lets it fly with an "
        "extra die at the first monster to step where it can be hit."
    ),
    "Doors": (
        "Coming to a door listens at it; the better the roll, the more you learn. Ease it open, and if no "
        "monster hears the opener you place them and strike first; if one does, they ambush you, with a "
        "shout and 2 more dice. Burst in, and it is as loud, but every hero has a few steps before they "
        "act, and they lose a die. Or knock, and one or two come out to look, unaware; a rattle brings more. "
        "Sentries, the mindless and named foes are not fooled, and a scout who is missed puts the room on "
        "guard, so go in soon."
    ),
    "Noise": (
        "Melee is loud, and so are guns and forced doors. Bows and most manoeuvres are quiet. The unaware "
        "take extra dice, and a blow that kills one makes no sound. Noise passes one closed door, junction "
        "or corner, but not two. Monsters that hear it from a dead end come out; those with another way "
        "out stay put, but listen harder."
    ),
    "The alarm": (
        "Each level has a track, on the top line. Noise that carries to an unexplored place, knocks, "
        "escaped monsters and time raise it, and it says what its next step brings. Patrols and woken rooms "
        "are heard coming first: lie in wait for them. Quiet is slow, and loud is fast."
    ),
    "Fighting": (
        "A combat die is a skull half the time. A hero who is hit rolls an armour save and, failing that, "
        "toughness dice; each skull left costs 1 Body. Two straight steps at a target are a charge, worth "
        "another die. Leaving an enemy's reach, or shooting beside one, gives it a free blow. A hero "
        "with 5 Body or more lives through the monsters' next turn, whatever they roll."
    ),
    "Searching": (
        "An object can be searched once, and its kind hints at whether it hides something. If it does "
        "not, you roll on the tables, which turn against you as their prizes are crossed off."
    ),
    "Traps": (
        "At a careful pace the party searches the floor ahead, which costs about a round a room. Exploring "
        "goes round a trap if it can, since a monster can be shoved onto it, and otherwise a hero with "
        "tools disarms it. Doors are searched only if you ask."
    ),
    "Relics": (
        "A reliquary offers three, and the party takes one; some ask gold. A relic changes a rule for every "
        "hero until the quest ends, and those of one build work together. You can leave it and come back."
    ),
    "The stairs": (
        "Each route down has a known danger and a known prize. On the way the party rests for Body and "
        "Mind, or studies to regain spells, and either raises the alarm below; or it presses on."
    ),
    "Named foes": (
        "One that is composed is hard to wound, and no blow costs it more than 1 Body. It is exposed for a "
        "turn when its wind-up misses or is interrupted, or when it is tripped: strike then. In its own "
        "room it is warded, and heals, until its wards are broken. Each that you break exposes it."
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
