"""The two control strategies, and the states from which they start."""
