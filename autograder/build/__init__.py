"""From assignments/ to source/ and release/: verification, then generation."""
