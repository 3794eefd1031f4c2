"""Why an answer is not right, worked out after marking. No mark depends on anything here."""
