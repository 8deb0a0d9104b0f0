api: torch.cuda.execute_on_streams
description:
  zh: 在几条流上分别执行一个函数。
  en: Runs a function on each of several streams.
state: missing
reason:
  zh: Paddle 没有这个辅助函数。逐个进入 `paddle.cuda.stream` 并调用函数，用 `wait_stream` 在前后同步。
  en: Paddle has no such helper. Enter `paddle.cuda.stream` for each stream and call the function, with `wait_stream` before and after.
signature: (streams, fn, *inputs)
