api: torch.Storage
description:
  zh: 保存 Tensor 元素的一维内存块；已弃用。
  en: The flat block of memory that holds a tensor’s elements; deprecated.
prose:
  zh: Paddle 没有对应的存储对象，可用一维 Tensor 充当缓冲区，再从它取视图。
  en: Paddle has no matching storage object. Use a 1-d tensor as the buffer, and take views of it.
examples:
  - torch: |-
      buffer = torch.Storage([1.0, 2.0, 3.0, 4.0])
      y = torch.empty(0).set_(buffer, 0, (2, 2), (2, 1))
      buffer[0] = 9.0
      result = y
    paddle: |-
      buffer = paddle.tensor([1.0, 2.0, 3.0, 4.0])
      y = buffer.as_strided((2, 2), (2, 1))
      buffer[0] = 9.0
      result = y
