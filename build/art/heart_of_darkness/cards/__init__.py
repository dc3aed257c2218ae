"""The cards: backs, frames and illustrations."""
