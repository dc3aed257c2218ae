"""The heroes, their followers, and all that they meet."""
