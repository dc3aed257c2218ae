"""The perk and monster cards: backs, frames and illustrations."""
