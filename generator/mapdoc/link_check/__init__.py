"""Checking that a catalogue's links lead to real pages. This is the only use of the network."""
