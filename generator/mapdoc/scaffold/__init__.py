"""`mapdoc new`: drafting a record from the signature snapshot."""
