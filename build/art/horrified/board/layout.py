"""Where the spaces lie, and the course that each path takes between them."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from art.kit.scenery.tracks import Routing, Track

BOARD_FILE = Path(__file__).resolve().parents[4] / "boards" / "horrified" / "board.toml"
PLAZA = (78, 33)  # its two radii
HORIZON = 108

ROUTING = Routing(rim=(PLAZA[0] - 10, PLAZA[1] - 8), slopes=(-42, 24), sweep=0.42)
# Spaces one above the other need a detour: the headings at both ends, in degrees clockwise from east.
DETOURS = {
    ("Abbey", "Crypt"): (35, -40),
    ("Abbey", "Lagoon"): (-142, 172),
    ("Cave", "Lagoon"): (28, -82),
    ("Docks", "Waterfront"): (160, -75),
    ("East Bridge", "Theatre"): (-152, 152),
    ("Institute", "Waterfront"): (-30, 5),
}


@dataclass(frozen=True)
class Space:
    name: str
    x: float
    y: float
    water: bool

    @property
    def bridge(self) -> bool:
        return self.name.endswith("Bridge")


@dataclass(frozen=True)
class Course(Track):
    ends: tuple[Space, Space]


@dataclass(frozen=True)
class Town:
    width: int
    height: int
    spaces: dict[str, Space]
    roads: list[Course]
    waterways: list[Course]


def _course(first: Space, second: Space) -> Course:
    detour = DETOURS.get((first.name, second.name))
    return Course(ROUTING.course((first.x, first.y), (second.x, second.y), detour), (first, second))


def read_town() -> Town:
    board = tomllib.loads(BOARD_FILE.read_text(encoding="utf-8"))
    spaces = {
        entry["name"]: Space(entry["name"], entry["at"][0], entry["at"][1], entry.get("water", False))
        for entry in board["spaces"]
    }

    def courses(kind: str) -> list[Course]:
        return [
            _course(spaces[entry["name"]], spaces[other])
            for entry in board["spaces"]
            for other in entry.get(kind, [])
            if entry["name"] < other  # each path is listed at both its ends
        ]

    width, height = board["size"]
    return Town(width, height, spaces, courses("lit_paths"), courses("water_paths"))
