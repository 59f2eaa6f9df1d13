"""Reading rows as they arrive."""
