"""Tokens, the signs that the table shows beside numbers, and the faces of the dice."""
