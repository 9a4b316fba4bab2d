"""Inference with trained models, and the model file."""
