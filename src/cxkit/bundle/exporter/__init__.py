"""`cxkit export`: an agent and all that it uses, as one file. Start reading at `main.py`."""
