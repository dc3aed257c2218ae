"""The art of Horrified."""
