"""Precision, recall and their relatives, in plain numpy."""
