api: torch.LongStorage
url: https://docs.pytorch.org/docs/stable/storage.html#torch.LongStorage
description:
  zh: 保存 int64 元素的一维内存块；已弃用。
  en: A flat block of memory that holds int64 elements; deprecated.
signature: (*args, device=None, dtype=None, wrap_storage=None, _internal=False)
prose:
  zh: Paddle 没有存储对象，用一维 Tensor 代替。
  en: Paddle has no storage objects. Use a 1-d tensor.
examples:
  - torch: |-
      buffer = torch.LongStorage([1, -2])
      result = torch.empty(0, dtype=torch.int64).set_(buffer)
    paddle: result = paddle.tensor([1, -2], dtype=paddle.int64)
