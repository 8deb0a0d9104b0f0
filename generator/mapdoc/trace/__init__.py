"""`mapdoc trace`: record a torch program's calls, replay them in Paddle, and say what differs.

In the user's program, without Paddle: `launch`, `hooks`, `frames`, `sampling`, `arguments`,
`kinds`, `copies`, `updates`, `aliases` and `holders`. They write the `log`.
In mapdoc's own process: `recording`, `dispatch`, `edits` and `results`.
In the workers, which get `jobs`: `worker`, `converted`, `steps`, `comparison`, `causes`, `made_up`.
"""
