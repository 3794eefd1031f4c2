"""An assignment as its author wrote it: exercises, proofs, mistakes and variants."""
