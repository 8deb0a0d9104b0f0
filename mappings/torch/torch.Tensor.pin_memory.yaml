api: torch.Tensor.pin_memory
description:
  zh: 把 Tensor 拷贝到锁页内存，以加快向 GPU 的传输。
  en: Copies the tensor to pinned memory, for faster transfer to a GPU.
signature: (device=None)
paddle:
  api: paddle.Tensor.pin_memory
  signature: (blocking=True)
params:
  - torch: device
    action: drop
    note:
      zh: 为哪种加速器锁页；Paddle 由安装的版本决定。
      en: The accelerator to pin for; in Paddle the installed build decides.
  - paddle: blocking
    note:
      zh: 是否等待拷贝完成。
      en: Whether to wait for the copy to finish.
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.pin_memory()
    paddle: result = x.pin_memory()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
probe:
  skip:
    zh: 需要 GPU。
    en: Needs a GPU.
