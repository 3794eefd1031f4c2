"""What runs on a student's machine. These modules are joined into each assignment's helper."""
