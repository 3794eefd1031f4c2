"""The classes that nbgrader_config.py names."""

from autograder.plugins.failures import report_in_one_line
from autograder.plugins.globbing import mend_globbing

mend_globbing()
report_in_one_line()
