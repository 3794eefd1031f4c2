"""Runs an assignment's hidden pytest graders on a set of answers."""
