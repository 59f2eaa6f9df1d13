"""How people write names, numbers, dates and labels in a table."""
