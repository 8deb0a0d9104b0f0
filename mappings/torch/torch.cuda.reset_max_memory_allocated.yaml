api: torch.cuda.reset_max_memory_allocated
description:
  zh: 重新开始统计 Tensor 占用显存的峰值；已弃用。
  en: Restarts tracking of the peak memory occupied by tensors; deprecated.
signature: (device=None)
paddle:
  api: paddle.cuda.reset_max_memory_allocated
  signature: (device=None)
params:
  - torch: device
    paddle: device
caveats:
  - note:
      zh: PyTorch 会重置所有峰值，Paddle 只重置这一项。
      en: PyTorch resets every peak, and Paddle only this one.
    inputs: [later-use]
