"""The papers' claims beside our values, and the tables that show them."""
