api: torch.get_device
description:
  zh: 返回 Tensor 所在 GPU 的编号，在 CPU 上为 `-1`。
  en: Returns the index of the tensor’s GPU, or `-1` on the CPU.
signature: (input)
paddle:
  api: paddle.get_device
  signature: (input=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 要查询的 Tensor；Paddle 在省略它时改为返回当前设备的名字。
      en: The tensor to ask about; without it, Paddle returns the current device’s name instead.
