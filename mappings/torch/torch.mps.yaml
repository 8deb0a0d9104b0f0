api: torch.mps
description:
  zh: 苹果 GPU 的设备接口。
  en: The device interface for Apple's GPUs.
state: missing
reason:
  zh: Paddle 不能在苹果的 GPU 上计算。删去这个分支，在 Mac 上使用 CPU。
  en: Paddle does not compute on Apple's GPUs. Delete the branch, and use the CPU on a Mac.
