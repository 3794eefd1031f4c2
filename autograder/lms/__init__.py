"""Moodle and Canvas: downloads in, grades out."""
