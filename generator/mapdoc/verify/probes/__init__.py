"""Making up calls of an API to compare. This code runs in the Python that has the frameworks."""
