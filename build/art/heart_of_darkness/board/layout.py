"""Where the locations lie, and the course that each path and wall takes between them."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from art.kit.scenery.tracks import Routing, Track
from art.svg import Point

BOARD_FILE = Path(__file__).resolve().parents[4] / "boards" / "heart-of-darkness" / "board.toml"
PLAZA = (74, 31)  # its two radii
SETBACK = 8  # how far behind the centre of its location a landmark stands

ROUTING = Routing(rim=(PLAZA[0] - 8, PLAZA[1] - 8), slopes=(-38, 22), sweep=0.38)
# Paths that must go round something: the headings at both ends, in degrees clockwise from east.
DETOURS = {
    ("Causeway", "Salt Marsh"): (125, -20),
    ("Cave", "East Tunnel"): (160, -165),
    ("Cave", "Old Military Complex"): (-25, 35),
    ("Cliffs", "Dead Forest"): (25, -35),
    ("Cliffs", "Lighthouse"): (-15, 180),
    ("Cliffs", "North Tunnel"): (-158, 0),
    ("Cliffs", "Ritual Cabin"): (158, 18),
    ("Dead Forest", "Northern Gate"): (-165, -18),
    ("Drowned Chapel", "Salt Marsh"): (150, -150),
    ("Drowned Chapel", "Wreckers' Point"): (-150, 150),
    ("Eastern Gate", "Heart"): (-155, 5),
    ("Eastern Gate", "Old Well"): (105, -10),
    ("Eastern Gate", "Swamp"): (15, -38),
    ("Graveyard", "Northern Gate"): (-15, -162),
    ("Graveyard", "Ritual Cabin"): (-170, 140),
    ("Harbor", "Swamp"): (-15, 110),
    ("Heart", "Northern Gate"): (-40, 45),
    ("Heart", "Western Gate"): (175, -25),
    ("North Tunnel", "Ritual Cabin"): (180, -25),
    ("Old Well", "Village"): (70, -35),
    ("Old Well", "Western Gate"): (-165, 75),
    ("Ruins", "West Tunnel"): (140, -155),
    ("Ruins", "Western Gate"): (5, 180),
    ("Salt Marsh", "Whaling Station"): (150, -150),
    ("Stranded Ship", "West Tunnel"): (-35, 25),
    ("Tide Pools", "Whaling Station"): (-140, 0),
}
# The ring wall, from gate to gate: both ends, each with the heading at which the wall leaves it.
WALLS = (
    (("Northern Gate", 152), ("Western Gate", -85)),
    (("Northern Gate", 17), ("Eastern Gate", -88)),
    (("Western Gate", 30), ("Eastern Gate", 150)),
)


@dataclass(frozen=True)
class Location:
    name: str
    x: float
    y: float
    western: bool
    tidal: bool

    @property
    def at(self) -> Point:
        return self.x, self.y


@dataclass(frozen=True)
class Trail(Track):
    western: bool


@dataclass(frozen=True)
class Island:
    width: int
    height: int
    locations: dict[str, Location]
    trails: list[Trail]
    walls: list[Track]


def _trail(first: Location, second: Location) -> Trail:
    course = ROUTING.course(first.at, second.at, DETOURS.get((first.name, second.name)))
    return Trail(course, first.western or second.western)


def read_island(western_shores: bool) -> Island:
    board = tomllib.loads(BOARD_FILE.read_text(encoding="utf-8"))
    entries = [entry for entry in board["locations"] if western_shores or not entry.get("western")]
    locations = {
        entry["name"]: Location(
            entry["name"],
            entry["at"][0],
            entry["at"][1],
            entry.get("western", False),
            entry.get("tidal", False),
        )
        for entry in entries
    }
    trails = [
        _trail(locations[entry["name"]], locations[other])
        for entry in entries
        for other in entry["paths"]
        if other in locations and entry["name"] < other  # each path is listed at both its ends
    ]
    walls = [
        Track(ROUTING.course(locations[first].at, locations[second].at, (leaving, arriving)))
        for (first, leaving), (second, arriving) in WALLS
    ]
    width, height = board["size"]
    return Island(width, height, locations, trails, walls)
