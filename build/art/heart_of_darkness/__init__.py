"""The art of In the Heart of Darkness."""
