"""Runs untrusted Python in a confined process and exchanges plain data with it."""
