"""Materials, lights, trees, buildings and skies."""
