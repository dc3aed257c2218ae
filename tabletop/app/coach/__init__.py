"""The guided first games: a coach who points at one thing at a time."""
