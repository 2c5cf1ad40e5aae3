"""Speed measurements, each beside its peer in one run."""
