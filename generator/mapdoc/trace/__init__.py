"""`mapdoc trace`: record a torch program's calls, replay them in Paddle, and say what differs.

The modules run in three places:
- In the user's program, without Paddle: `launch`, `hooks`, `frames`, `sampling`, `arguments`,
  `kinds`, `copies`, `updates`, `aliases` and `holders`. `log` defines what they write.
- In mapdoc's own process: `recording`, `dispatch`, `edits` and `results`.
- In worker processes: `worker`, `converted`, `steps`, `comparison`, `causes` and `made_up`. `jobs`
  defines what they are sent.
"""
