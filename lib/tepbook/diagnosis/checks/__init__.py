"""Checks of a history, of the model that is learnt from it, and of the transmitters."""
