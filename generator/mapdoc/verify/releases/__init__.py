"""`mapdoc verify --release`: which features of each call work on another release of Paddle."""
