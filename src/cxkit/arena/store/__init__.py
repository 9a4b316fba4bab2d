"""A tournament on disk: its folder, and the fingerprints by which it resumes."""
