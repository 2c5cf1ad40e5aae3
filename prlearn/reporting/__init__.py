"""A user's own predictions into a report."""
