"""Converting PyTorch modules to NumPy. Only `as_agent` imports this, and only when given one."""
