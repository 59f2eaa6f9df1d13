"""The command ``tepbook new-chapter``, and the three files that it starts from."""
