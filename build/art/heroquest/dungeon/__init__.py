"""The board and what is laid on it, all seen from above."""
