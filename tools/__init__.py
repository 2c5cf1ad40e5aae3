"""Programs that build and inspect the course. They are not installed."""
