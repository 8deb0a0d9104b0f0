"""Whether the links of a catalogue lead anywhere. This is the only use of the network."""
