"""`crawler odds`: the exact odds of one attack on a hero."""

import argparse
import json

from crawler.catalog.cards import Attack
from crawler.catalog.errors import UsageError
from crawler.cli import options
from crawler.narration.phrases import counted
from crawler.rules.combat.armour import armour_steps, hero_defence
from crawler.view.odds import at_least, expected, wound_chances

ARMOURS = ("none", "leather", "chainmail", "light", "heavy", "plate")
SHIELDS = ("none", "shield", "great")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--armour", type=str.lower, choices=ARMOURS, default="none")
    add("--shield", type=str.lower, choices=SHIELDS, default="none")
    add("--mounted", action="store_true")
    add("--barding", action="store_true", help="on the mount")
    add("--force", type=options.whole(1, 4), default=1, metavar="N", help="of the attack, 1 to 4 (default 1)")
    add("--dice", type=options.whole(0, 100), default=3, metavar="N", help="of the attack (default 3)")
    add("--toughness", type=options.whole(0, 100), default=2, metavar="N", help="of the hero (default 2)")
    options.add_json(parser)
    options.add_content(parser)


def run(args: argparse.Namespace) -> int:
    if args.barding and not args.mounted:
        raise UsageError("--barding is worn by a mount, so it needs --mounted")
    catalog = options.catalog_of(args)
    worn = [catalog.items[item] for item in (args.armour, args.shield) if item != "none"]
    steps = armour_steps(worn, args.mounted, args.barding)
    guard = hero_defence(args.toughness, worn, steps, Attack("attack", args.dice, args.force), catalog.rules)
    chances = wound_chances(args.dice, guard)
    if args.json:
        print(json.dumps({"save": guard.save, "wounds": chances, "toughness": guard.toughness}))
        return 0
    print(f"Attack: {counted(args.dice, 'die')}, force {args.force}")
    save = f"{guard.save}+ on a d6" if guard.save else "none"
    print(f"Save: {save}. Toughness: {counted(guard.toughness, 'die')}\n")
    for body, chance in enumerate(chances):
        print(f"{body:>3} Body {chance:7.1%}  {'#' * round(chance * 40)}".rstrip())
    mean = expected(chances, args.dice)
    print(f"\nWounded {at_least(chances, 1):.1%} of the time, for {mean:.2f} Body an attack.")
    return 0
