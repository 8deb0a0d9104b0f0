"""Reading source text: the uses of torch in it, the facts of each, and what each becomes."""
