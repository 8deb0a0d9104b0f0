api: torch.Tensor.cuda
description:
  zh: 把 Tensor 拷贝到 GPU。
  en: Copies the tensor to a GPU.
signature: (device=None, non_blocking=False, *, memory_format=torch.preserve_format)
paddle:
  api: paddle.Tensor.cuda
  signature: (device_id=None, blocking=True)
params:
  - torch: device
    paddle: device_id
    differs: type
    note:
      zh: 目标 GPU；Paddle 只接受整数编号，设备对象或名字要换成它的编号。
      en: The target GPU. Paddle takes only its index, so replace a device object or name with that.
    convert: device if device is None or isinstance(device, int) else paddle.device(device).index
  - torch: non_blocking
    paddle: blocking
    convert: not non_blocking
  - torch: memory_format
examples:
  - for: [device]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.cuda('cuda:0')
    paddle: result = x.cuda(0)
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
  - for: [non_blocking]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.cuda(non_blocking=True)
    paddle: result = x.cuda(blocking=False)
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
probe:
  skip:
    zh: 需要 GPU。
    en: Needs a GPU.
