"""Art that every game shares: the table, panels, buttons, icons and sounds."""
