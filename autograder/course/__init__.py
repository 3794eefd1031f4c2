"""A course on disk: its settings, folders, stored results and gradebook."""
