"""Reading a chapter as a notebook, and executing it."""
