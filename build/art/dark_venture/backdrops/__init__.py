"""The storybook's scenes, the table's sky and mist, the box lid and the endings."""
