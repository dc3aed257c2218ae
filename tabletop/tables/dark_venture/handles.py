"""Names for the targets that gestures have and moves do not. Every card goes by its own name."""

HAND = "the hand"  # where a card is drawn to
SEA = "the sea"  # where the isle is played

# The topics of the decisions that most gestures answer.
ACTION, BATTLE, STORY = "action", "battle", "story"
ON_THE_MAP = ("story-cell", "story-place")
PRIVATE = ("hand-limit", "story-quests")
CONSENTS = ("trade", "join-fight")
