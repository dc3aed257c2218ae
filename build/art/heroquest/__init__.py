"""The art of HeroQuest."""
