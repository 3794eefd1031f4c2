"""The kinds of exercise. Each is one class, which knows how it is stubbed, checked and marked."""
