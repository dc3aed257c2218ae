"""The item tokens, and the pictures on them."""
