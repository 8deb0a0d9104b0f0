api: torch.CharStorage
url: https://docs.pytorch.org/docs/stable/storage.html#torch.CharStorage
description:
  zh: 保存 int8 元素的一维内存块；已弃用。
  en: A flat block of memory that holds int8 elements; deprecated.
signature: (*args, device=None, dtype=None, wrap_storage=None, _internal=False)
prose:
  zh: Paddle 没有存储对象，用一维 Tensor 代替。
  en: Paddle has no storage objects. Use a 1-d tensor.
examples:
  - note:
      zh: PyTorch 的第二行把存储包装成 Tensor；Paddle 直接创建 Tensor，不需要这一步。
      en: PyTorch's second line wraps the storage in a tensor; Paddle makes the tensor directly and needs no such step.
    torch: |-
      buffer = torch.CharStorage([1, -128])
      result = torch.empty(0, dtype=torch.int8).set_(buffer)
    paddle: result = paddle.tensor([1, -128], dtype=paddle.int8)
