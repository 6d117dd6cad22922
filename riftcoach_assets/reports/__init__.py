"""What is published: the report, its manifest and the index of reviews."""
