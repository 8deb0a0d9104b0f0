api: torch.Tensor.storage_type
description:
  zh: 返回底层存储的类，如 `torch.FloatStorage`；已弃用。
  en: The class of the underlying storage, such as `torch.FloatStorage`; deprecated.
signature: ()
prose:
  zh: Paddle 没有存储类，改为比较 `dtype`。
  en: Paddle has no storage classes. Compare the `dtype`.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.storage_type() is torch.FloatStorage
    paddle: result = x.dtype == paddle.float32
