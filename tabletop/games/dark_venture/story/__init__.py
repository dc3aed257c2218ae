"""The storybook: what happens when a location is placed or entered."""
