"""Simulated students, for the demo, the benchmark and the tests."""
