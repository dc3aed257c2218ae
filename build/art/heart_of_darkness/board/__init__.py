"""The island, painted from its data file so that the paths drawn are the paths played."""
