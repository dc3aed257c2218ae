"""The protagonists and the creatures, as standees and portraits."""
