"""The autograder command."""
