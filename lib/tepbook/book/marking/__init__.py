"""The command ``tepbook mark``: run handed-in notebooks, check their answers, and write it down."""
