"""`cxkit check`: what would go wrong with a file on Kaggle. Start reading at `main.py`."""
