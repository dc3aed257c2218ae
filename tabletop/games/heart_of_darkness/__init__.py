"""In the Heart of Darkness. Tables and bots start from `state`, `vocabulary` and `outlook`."""
