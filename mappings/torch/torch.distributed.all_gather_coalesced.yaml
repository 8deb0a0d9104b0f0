api: torch.distributed.all_gather_coalesced
description:
  zh: 一次收集多个 Tensor。
  en: Gathers several tensors at once.
state: missing
reason:
  zh: Paddle 没有合并的写法。对每个 Tensor 分别调用 `paddle.distributed.all_gather` 或 `paddle.distributed.all_reduce`。
  en: Paddle has no coalesced form. Call `paddle.distributed.all_gather` or `paddle.distributed.all_reduce` for each tensor.
signature: (output_tensor_lists, input_tensor_list, group=None, async_op=False, *, config=None)
