api: torch.cuda.max_memory_allocated
description:
  zh: Tensor 占用显存的峰值字节数。
  en: The peak bytes of GPU memory occupied by tensors.
signature: (device=None)
paddle:
  api: paddle.cuda.max_memory_allocated
  signature: (device=None)
params:
  - torch: device
    paddle: device
