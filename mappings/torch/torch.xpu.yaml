api: torch.xpu
description:
  zh: 英特尔 GPU 的设备接口。
  en: The device interface for Intel's GPUs.
state: missing
reason:
  zh: PyTorch 的 XPU 是英特尔的 GPU，而 `paddle.device.xpu` 针对的是昆仑芯。删去这个分支，或改用 `paddle.device` 中不分设备的函数。
  en: PyTorch's XPU is an Intel GPU, while `paddle.device.xpu` is for Kunlunxin chips. Delete the branch, or use the functions of `paddle.device`, which serve any device.
