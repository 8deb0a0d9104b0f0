"""The commands, each with `add_arguments`, `run` and an example in its docstring."""
