"""What 0.1.0's two scripted campaigns hold."""

from dataclasses import dataclass

BOON = "May call on the river once."
ALICES_NOTES = "Ask about the bell.\nTrust nobody."
GMS_NOTES = "Her patron is watching."


@dataclass(frozen=True)
class Story:
    system: str
    name: str
    entries: int
    last_hash: str
    hero: str  # alice's character, whose turn it is
    friend: str  # bob's
    hidden: str
    sheets: dict  # by name: stage, life, most life, gold
    hero_holds: dict  # some of the hero's sheet, as the API shows it
    pip: str  # the status of the fallen character
    fight: tuple  # its name and round
    order: list
    foe: str
    swing: dict  # the other inputs of the hero's attack
    next_up: str  # whose turn follows the hero's
    purse: int  # the entry that gave the hero 25 gold
    bestiary: set
    steps_left: list  # the actions that finish Halfdan, with their inputs


IRIDIUM = Story(
    system="iridium",
    name="The Ford of Ashes",
    entries=91,
    last_hash="f44240154410672229ceb9a6981ef74c3f40dccaa6813d01f2dd1334f5694416",
    hero="Sir Drygar",
    friend="Isaura",
    hidden="Warg",
    sheets={
        "Old Hob": ("retired", 9, 9, 3),
        "Sir Drygar": ("active", 17, 17, 144.5),
        "Isaura": ("active", 14, 14, 16),
        "Wren": ("active", 5, 5, 40),
        "Orc 1": ("active", 5, 5, 0),
        "Orc 2": ("active", 4, 10, 0),
        "Orc 3": ("active", 7, 7, 0),
        "Orc 4": ("active", 5, 5, 0),
        "Warg": ("active", 10, 10, 0),
        "Pip": ("active", 0, 8, 0),
        "Halfdan": ("creating", 0, 0, 0),
        "Understudy": ("pending", 10, 10, 0),
    },
    hero_holds={
        "occupation": "knight",
        "attributes": {"intelligence": 48, "physical_strength": 81, "magical_aptitude": 12},
        "morality": "good",
        "quest": "Bring the bell of Harrowmere home.",
    },
    pip="unconscious",
    fight=("Ambush at the ford", 2),
    order=["Wren", "Sir Drygar", "Pip", "Isaura", "Orc 1", "Orc 2", "Orc 3", "Warg", "Orc 4"],
    foe="Orc 3",
    swing={"maneuver": "easy"},
    next_up="Isaura",
    purse=63,
    bestiary={"Orc", "Warg"},
    steps_left=[
        ("choose-occupation", {"occupation": "mercenary"}),
        ("outfit-character", {}),
        ("finish-character", {}),
    ],
)

ELRIC = Story(
    system="elric",
    name="The Drowned Tower",
    entries=94,
    last_hash="7d874ff04c37af9929250cf6c42fcf445772b1e8c0c80a9d4546b935b95f9afe",
    hero="Ysharra Vael",
    friend="Torvald of Ilmiora",
    hidden="Lurking priest",
    sheets={
        "Old Hob": ("retired", 9, 9, 3),
        "Ysharra Vael": ("active", 11, 11, 55.5),
        "Torvald of Ilmiora": ("active", 19, 19, 24),
        "Mirren Quill": ("active", 13, 13, 2),
        "Brine demon": ("active", 28, 52, 0),
        "Cultist of Pyaray 1": ("active", 7, 11, 0),
        "Cultist of Pyaray 2": ("active", 10, 10, 0),
        "Cultist of Pyaray 3": ("active", 10, 10, 0),
        "Lurking priest": ("active", 13, 13, 0),
        "Pip": ("active", -2, 8, 0),
        "Halfdan": ("creating", 11, 11, 0),
        "Understudy": ("pending", 10, 10, 0),
    },
    hero_holds={
        "race": "melnibonean",
        "level": 2,
        "experience": 3100,
        "abilities": {"strength": 10, "dexterity": 14, "intelligence": 18, "power": 17},
        "boon": BOON,
    },
    pip="dying",
    fight=("The flooded stair", 1),
    order=[
        "Pip",
        "Torvald of Ilmiora",
        "Lurking priest",
        "Ysharra Vael",
        "Brine demon",
        "Cultist of Pyaray 1",
        "Cultist of Pyaray 2",
        "Mirren Quill",
        "Cultist of Pyaray 3",
    ],
    foe="Brine demon",
    swing={},
    next_up="Brine demon",
    purse=64,
    bestiary={"Brine demon", "Cultist of Pyaray"},
    steps_left=[
        ("choose-personality", {"personality": "tough", "weapon_group": "axes"}),
        ("choose-path", {"path": "offense"}),
        ("favor-alignment", {"side": "law"}),
        ("auto-skill-points", {}),
        ("take-feat", {"feat": "Toughness"}),
        ("take-feat", {"feat": "Iron Will"}),
        ("finish-character", {}),
    ],
)

STORIES = [IRIDIUM, ELRIC]
