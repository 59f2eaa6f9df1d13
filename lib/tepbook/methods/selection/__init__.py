"""Methods that choose variables, or put them in an order."""
