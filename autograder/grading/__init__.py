"""Joins intake, sandbox and marking, for one submission and for a class."""
