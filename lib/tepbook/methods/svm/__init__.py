"""Support vector machines, alone or after a projection."""
