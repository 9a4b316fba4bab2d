"""The boards that the searches run on, behind one set of operations."""
