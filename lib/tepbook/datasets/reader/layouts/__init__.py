"""Tables that are not simply a row for each time with all that one must know."""
