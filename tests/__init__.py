import autograder.cli.main  # noqa: F401  (before nbformat, which it makes quicker to import)
