"""The code that reads a framework. It runs in the frameworks' Python, and needs nothing else."""
