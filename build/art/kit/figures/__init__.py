"""The parts that people and monsters are drawn from."""
