api: torch.TypedStorage
description:
  zh: 带有元素类型的一维内存块；已弃用。
  en: A flat block of memory with an element type; deprecated.
signature: (*args, device=None, dtype=None, wrap_storage=None, _internal=False)
prose:
  zh: Paddle 没有存储对象，用一维 Tensor 代替。
  en: Paddle has no storage objects. Use a 1-d tensor.
examples:
  - torch: |-
      buffer = torch.TypedStorage([1.5, -2.0], dtype=torch.float32)
      result = torch.empty(0, dtype=torch.float32).set_(buffer)
    paddle: result = paddle.tensor([1.5, -2.0], dtype=paddle.float32)
