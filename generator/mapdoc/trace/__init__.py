"""`mapdoc trace`: record a torch program's calls, replay them in Paddle, and say what differs.

`launch`, `hooks`, `sampling` and `aliases` run inside the user's program, and never import Paddle.
`replay`, `programs` and `made_up` run in the workers. The rest runs in mapdoc's own process.
"""
