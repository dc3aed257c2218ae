"""The small pieces, drawn boldly enough to read at 16 pixels."""
