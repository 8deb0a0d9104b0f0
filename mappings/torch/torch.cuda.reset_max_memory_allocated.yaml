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
      zh: 之后读取其他峰值时，Paddle 给出的仍是重置之前的峰值：PyTorch 重置所有峰值，Paddle 只重置这一项。再调用 `paddle.cuda.reset_max_memory_reserved`。
      en: 'Where other peaks are read afterwards, Paddle still counts from before the reset: PyTorch resets every peak, and Paddle only this one. Call `paddle.cuda.reset_max_memory_reserved` too.'
    inputs: [later-use]
