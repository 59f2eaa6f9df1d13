"""Checking a student's functions, in the student's notebook or from outside it."""
