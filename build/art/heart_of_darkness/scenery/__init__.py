"""The landmarks of the island, and what they are made of."""
