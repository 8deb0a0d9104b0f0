"""Records held against, and written as, the rules of the PaConvert code converter."""
