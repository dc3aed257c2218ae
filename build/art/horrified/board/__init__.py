"""The board, painted from its data file so that the roads drawn are the paths played."""
