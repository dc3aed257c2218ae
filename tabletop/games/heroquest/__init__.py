"""HeroQuest: four heroes in a dungeon, against Zargon."""
