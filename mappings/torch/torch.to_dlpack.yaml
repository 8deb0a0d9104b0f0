api: torch.to_dlpack
description:
  zh: 把 Tensor 导出为 DLPack 胶囊，供其他框架共用它的内存。
  en: Exports a tensor as a DLPack capsule, so that another framework can share its memory.
signature: (data, dl_device=None, copy=None, read_only=False)
paddle:
  api: paddle.to_dlpack
  signature: (x)
recipe: paddle.to_dlpack(data.clone() if copy else data)
params:
  - torch: data
    paddle: x
    note:
      zh: 要导出的 Tensor。
      en: The tensor to export.
  - torch: dl_device
    action: rewrite
    note:
      zh: 导出到哪个设备，写成 DLPack 的设备类型和编号。
      en: The device to export to, as a DLPack device type and index.
  - torch: copy
    action: rewrite
    note:
      zh: 是否导出一份副本而不共用内存。
      en: Whether to export a copy and not share memory.
  - torch: read_only
    action: unsupported
    note:
      zh: 是否把导出的内存标记为只读。
      en: Whether the exported memory is marked as read-only.
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      y = torch.from_dlpack(torch.to_dlpack(x))
      y[0, 0] = 9
      result = x
    paddle: |-
      y = paddle.from_dlpack(paddle.to_dlpack(x))
      y[0, 0] = 9
      result = x
  - for: [dl_device]
    note:
      zh: '`(1, 0)` 表示 CPU。Paddle 要先把 Tensor 移到目标设备，再导出。'
      en: '`(1, 0)` is the CPU. In Paddle, move the tensor to the device before exporting it.'
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = torch.from_dlpack(torch.to_dlpack(x, dl_device=(1, 0)))
    paddle: result = paddle.from_dlpack(paddle.to_dlpack(x.cpu()))
  - for: [copy]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      y = torch.from_dlpack(torch.to_dlpack(x, copy=True))
      y[0, 0] = 9
      result = x, y
    paddle: |-
      y = paddle.from_dlpack(paddle.to_dlpack(x.clone()))
      y[0, 0] = 9
      result = x, y
probe:
  skip:
    zh: 胶囊本身无法比较，由示例把它读回来。
    en: Capsules cannot be compared; the examples read them back.
