"""Reading source text: find its uses of torch, their arguments' facts, and their Paddle code."""
