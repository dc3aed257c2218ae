"""The cards: their frames, their backs and their pictures."""
