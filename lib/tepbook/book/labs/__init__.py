"""The chapters as notebooks for a class."""
