"""Per paper: its reported numbers (a TOML file) and its protocol (a module of that name)."""
