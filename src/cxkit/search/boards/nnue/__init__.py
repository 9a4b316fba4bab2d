"""The learned evaluation for any board, and the two board kernels that keep its features."""
