"""From a submitted folder to the code to run, and back to a notebook. Runs no student code."""
