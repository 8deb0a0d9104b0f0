api: torch.Tensor.untyped_storage
description:
  zh: 返回 Tensor 底层的字节存储。
  en: The storage of bytes under a tensor.
signature: ()
prose:
  zh: Paddle 没有存储对象，要按用途改写。存储的地址是 `x.data_ptr() - x.offset`。
  en: Paddle has no storage objects, so rewrite by purpose. The address of the storage is `x.data_ptr() - x.offset`.
examples:
  - title:
      zh: 是否共用内存
      en: Whether memory is shared
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x[1:].untyped_storage().data_ptr() == x.untyped_storage().data_ptr()
    paddle: |-
      view = x[1:]
      result = view.data_ptr() - view.offset == x.data_ptr() - x.offset
  - title:
      zh: 存储的大小
      en: The size of the storage
    note:
      zh: 只有 Tensor 占满整块存储时才相等，切片则不然。
      en: The two agree only where the tensor fills its storage, which a slice does not.
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.untyped_storage().nbytes()
    paddle: result = math.prod(x.shape) * x.element_size()
