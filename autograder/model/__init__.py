"""What an assignment is, and what grading it comes to: the manifest, exercises, mistakes, variants and results."""
