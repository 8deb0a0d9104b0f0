"""Making up calls of an API. This runs in the frameworks' interpreter, as `running` does."""
