"""Where the spaces lie, and the course that each path takes between them."""

import math
import tomllib
from dataclasses import dataclass
from pathlib import Path

from art.kit.scenery.tracks import Track, curve

BOARD_FILE = Path(__file__).resolve().parents[4] / "boards" / "horrified" / "board.toml"
PLAZA = (78, 33)  # its two radii
HORIZON = 108

# A landmark stands above each space and its name and items lie below, so paths leave by the sides.
STEEPEST_UP = 42
STEEPEST_DOWN = 24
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


def _heading(space: Space, towards: Space) -> float:
    slope = math.degrees(math.atan2(towards.y - space.y, abs(towards.x - space.x)))
    slope = max(-STEEPEST_UP, min(STEEPEST_DOWN, slope))
    return slope if towards.x > space.x else 180 - slope


def _gate(space: Space, heading: float) -> tuple[complex, complex]:
    """Where a path leaves a plaza, just inside its edge, and the direction in which it sets off."""
    across, down = math.cos(math.radians(heading)), math.sin(math.radians(heading))
    gate = complex(space.x + (PLAZA[0] - 10) * across, space.y + (PLAZA[1] - 8) * down)
    return gate, complex(across, down)


def _course(first: Space, second: Space) -> Course:
    headings = DETOURS.get((first.name, second.name), (_heading(first, second), _heading(second, first)))
    (start, out), (end, back) = _gate(first, headings[0]), _gate(second, headings[1])
    reach = abs(end - start) * 0.42
    return Course(curve(start, start + out * reach, end + back * reach, end), (first, second))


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
