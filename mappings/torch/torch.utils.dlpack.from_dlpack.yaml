api: torch.utils.dlpack.from_dlpack
description:
  zh: 通过 DLPack 把其他库的数组变成 Tensor，尽量共享内存。
  en: Makes a tensor from another library's array through DLPack, sharing memory where it can.
signature: (ext_tensor, *, device=None, copy=None)
paddle:
  api: paddle.utils.dlpack.from_dlpack
  signature: (dlpack, *, device=None, copy=None)
params:
  - torch: ext_tensor
    paddle: dlpack
    note:
      zh: 支持 `__dlpack__` 的对象，或 DLPack 胶囊。
      en: An object with `__dlpack__`, or a DLPack capsule.
  - torch: device
    paddle: device
  - torch: copy
    paddle: copy
    note:
      zh: 是否复制数据；为 `None` 时只在必要时复制。
      en: Whether to copy; `None` copies only where it must.
examples:
  - torch: |-
      array = np.array([1.0, 2.0, 3.0])
      y = torch.utils.dlpack.from_dlpack(array)
      array[0] = 9.0
      result = y
    paddle: |-
      array = np.array([1.0, 2.0, 3.0])
      y = paddle.utils.dlpack.from_dlpack(array)
      array[0] = 9.0
      result = y
