"""The atlas of faults: an entry for each fault, and an explorer of their runs."""
