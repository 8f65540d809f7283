"""The rules page on creatures."""

from rules.core.view import Chapter, Heading, HouseRule, Ruling

CREATURES = Chapter(
    "creatures",
    "Creatures",
    [
        "The GM's bestiary has 566 creatures from the 3.5 System Reference Document, by Wizards of the "
        "Coast. A stat block that the GM pastes in is converted in the same way.",
        Ruling(
            "A creature keeps its own Hit Dice, and each monster rolls them. One with less than a whole die "
            "has its printed hit points. Wisdom is Power, and an ability that it lacks adds nothing."
        ),
        Ruling(
            "Its armor is its worn armor and shield, plus half its natural armor, rounded down. It parries "
            "with its first melee attack's bonus and its Dexterity modifier, and with no other part of its "
            "armor class."
        ),
        HouseRule("natural_armor"),
        Ruling(
            "Skills take this game's names: Move Silently is Move Quietly, Sense Motive is Insight, Bluff is "
            "Fast Talk, Appraise is Evaluate, Sleight of Hand is Pick Pocket, Open Lock is Pick Lock and "
            "Disable Device is Trap."
        ),
        Ruling("Demons and devils both count as demons for deeds."),
        Ruling(
            "A ward such as Protection from Evil counts on the parry, and on the first save against a spell "
            "or a special attack. It goes by a creature's usual alignment and its subtypes, and by a "
            "character's allegiance to Law or Chaos. The roll shows its bonus, and so what the foe is."
        ),
        Heading("Defenses"),
        "Resistance comes off damage of its energy, immunity stops it all, and vulnerability adds half. "
        "Constructs and the undead are destroyed at 0 hit points. A creature that is immune to critical hits "
        "is also safe from massive damage and from the save of a coup de grace. An incorporeal one is hurt "
        "by no weapon but a magic one, and half of those blows miss. It escapes a spell's damage half "
        "the time too, unless that is force, or positive or negative energy. A ghost touch weapon, or "
        "another incorporeal creature, has no such miss chance.",
        "A swarm takes half as much again from an area, and no spell that picks a number of targets affects "
        "it, but for a mind-affecting one on the hellwasps' hive mind. Magic Missile and Maze get past a "
        "will-o'-wisp's immunity to magic.",
        Ruling(
            "Every hazard fills an area, and so does a spell with no limit on its targets. What an effect "
            "deals each round does not. Two vulnerabilities to the same damage double it."
        ),
        Ruling("Armor stops none of the energy that comes with a blow, such as the fire of a flaming sword."),
        Ruling(
            "Damage reduction comes off after armor, unless the weapon has the named quality. That goes by "
            "the words in its name, such as +1, silver, cold iron, adamantine, holy, mace or spear. A "
            "creature's attacks also have its alignment subtypes, and are magic if its own reduction "
            "needs magic."
        ),
        "Fast healing and regeneration heal as each round begins. A creature that regenerates falls "
        "unconscious below 0 hit points, and dies only of damage that overcomes its regeneration, which it "
        "can't heal.",
        Heading("Special attacks"),
        "The GM uses one on its own, or after the hit that delivers it. Its targets save, "
        "and only the GM sees the DC. A poison calls for a second save a minute later, however the "
        "first went, unless Poisoned has been ended by then.",
        Ruling(
            "Ability drain counts as ability damage. A disease is noted on the sheet, and its course is left "
            "to the GM, as are grabs, rends, swallowing and summoning."
        ),
        Heading("How hard a fight is"),
        "One creature whose challenge rating is the party's average level makes a moderate encounter.",
        Ruling(
            "The base rules' document doesn't say how ratings add up. Here they are summed as far as 2, and "
            "from there twice the creatures are 2 levels more. A party is taken to be four, so to a party of "
            "two each creature counts twice. A lower level than the party's is easy, 1 or 2 higher is hard, "
            "3 or 4 very hard, and more is overwhelming."
        ),
        "Ratings assume hit points that grow with level, which these don't. Where the rating and the fights "
        "that the site plays disagree, trust the fights.",
    ],
)
