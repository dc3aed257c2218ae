"""Dark Venture with Vile Invaders. The core game is our own; `story/` is the storybook."""
