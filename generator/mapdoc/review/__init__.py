"""What a change to the mappings means, read from git and told to a reviewer."""
