"""The classes that nbgrader_config.py names."""

from autograder.plugins.globbing import mend_globbing

mend_globbing()
