api: torch.distributed.gather_into_tensor
description:
  zh: 把各进程的数据收集到一个进程的单个 Tensor 中。
  en: Gathers each process's data into a single tensor in one process.
state: missing
reason:
  zh: Paddle 只能收集到列表里。调用 `paddle.distributed.gather`，再在目标进程上用 `paddle.concat` 拼接。
  en: Paddle gathers only into a list. Call `paddle.distributed.gather`, and then `paddle.concat` in the destination process.
signature: (tensor, gather_tensor=None, dst=None, group=None, async_op=False, group_dst=None, *, config=None)
