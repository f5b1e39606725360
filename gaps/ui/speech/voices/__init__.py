"""The voices of the three systems. Each has faults of its own, which end here."""
