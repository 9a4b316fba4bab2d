"""Converting PyTorch modules to NumPy. This is imported only when there is one to convert."""
