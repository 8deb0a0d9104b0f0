api: torch.Tensor.storage
description:
  zh: 返回 Tensor 底层带类型的存储；已弃用。
  en: The typed storage under a tensor; deprecated.
signature: ()
prose:
  zh: Paddle 没有存储对象，要按用途改写。存储的地址是 `x.data_ptr() - x.offset`。
  en: Paddle has no storage objects, so rewrite by purpose. The address of the storage is `x.data_ptr() - x.offset`.
examples:
  - title:
      zh: 是否共用内存
      en: Whether memory is shared
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x[1:].storage().data_ptr() == x.storage().data_ptr()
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
    torch: result = x.storage().size()
    paddle: result = math.prod(x.shape)
