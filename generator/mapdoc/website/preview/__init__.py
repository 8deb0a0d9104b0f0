"""`mapdoc serve`: each page is rendered when it is asked for, from the files as they are."""
