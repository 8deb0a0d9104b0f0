api: torch.distributed.tensor.DTensor
description:
  zh: 分布在多个进程上的 Tensor。
  en: A tensor that is spread over several processes.
state: missing
reason:
  zh: Paddle 的分布式 Tensor 没有单独的类：用 `paddle.distributed.shard_tensor` 创建，把 `isinstance(x, DTensor)` 写成 `x.is_dist()`。
  en: "Paddle's distributed tensors have no class of their own: make one with `paddle.distributed.shard_tensor`, and write `x.is_dist()` for `isinstance(x, DTensor)`."
signature: (*args, **kwargs)
