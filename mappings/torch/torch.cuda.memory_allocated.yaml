api: torch.cuda.memory_allocated
description:
  zh: Tensor 当前占用的显存字节数。
  en: The bytes of GPU memory that tensors occupy now.
signature: (device=None)
paddle:
  api: paddle.cuda.memory_allocated
  signature: (device=None)
params:
  - torch: device
    paddle: device
