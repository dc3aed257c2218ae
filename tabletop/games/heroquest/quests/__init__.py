"""Quests: what one is, the ten of the campaign, random dungeons, and the check that one can be finished."""
