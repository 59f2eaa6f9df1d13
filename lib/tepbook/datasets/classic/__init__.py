"""The classic files of Russell, Chiang and Braatz."""
