"""The finding, the registry of rules, baselines and output formats."""
