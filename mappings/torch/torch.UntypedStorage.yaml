api: torch.UntypedStorage
description:
  zh: 不带元素类型的一维字节块，是 Tensor 数据的所在。
  en: The flat block of bytes, with no element type, in which the data of a tensor lies.
signature: (*args, **kwargs)
prose:
  zh: Paddle 没有存储对象。用一维 uint8 Tensor 代替，再用 `view` 按别的类型解读。
  en: Paddle has no storage objects. Use a 1-d uint8 tensor, and read it as another dtype with `view`.
examples:
  - torch: |-
      buffer = torch.UntypedStorage([0, 0, 128, 63])
      result = torch.empty(0).set_(buffer)
    paddle: |-
      buffer = paddle.tensor([0, 0, 128, 63], dtype=paddle.uint8)
      result = buffer.view(paddle.float32)
