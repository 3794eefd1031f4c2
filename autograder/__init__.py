"""Builds, marks and reports on nbgrader assignments in which each student has their own numbers."""
