api: torch.Tensor.is_shared
description:
  zh: 数据是否位于共享内存中。
  en: Whether the data is in shared memory.
state: missing
reason:
  zh: Paddle 不提供这项查询。用 `multiprocessing.shared_memory` 共享数据时，自行记录哪些数据已共享。
  en: Paddle cannot be asked. If you share data through `multiprocessing.shared_memory`, keep track of it yourself.
