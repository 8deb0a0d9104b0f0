api: torch.distributed.nn
description:
  zh: 可以求导的集合通信。
  en: Collectives that can be differentiated.
state: missing
reason:
  zh: Paddle 的集合通信写入给定的 Tensor，不能求导。改用 `paddle.distributed` 中做同一件事的函数；需要梯度时，用 `paddle.autograd.PyLayer` 包装并写出反向的通信。
  en: Paddle's collectives write into tensors that you give, and are not differentiated. Use the function of `paddle.distributed` that does the job; for gradients, wrap it in a `paddle.autograd.PyLayer` with the reverse communication.
