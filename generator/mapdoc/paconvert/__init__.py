"""Comparing records with the rules of the PaConvert code converter, and exporting such rules."""
