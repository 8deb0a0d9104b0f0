"""`mapdoc verify --release`: which calls, arguments and fixes work on another Paddle release."""
