"""Quests drawn in HeroScribe, the fans' editor. docs/content.md says how one is understood."""
