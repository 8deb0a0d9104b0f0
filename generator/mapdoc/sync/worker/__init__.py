"""What runs in the frameworks' own Python. It needs nothing there but the framework."""
