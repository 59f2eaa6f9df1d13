"""Statistical monitors, which learn normal operation and raise alarms."""
