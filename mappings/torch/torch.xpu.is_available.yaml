api: torch.xpu.is_available
description:
  zh: 能否使用英特尔的 GPU。
  en: Whether an Intel GPU can be used.
state: removable
reason:
  zh: PyTorch 的 XPU 是英特尔的 GPU，Paddle 的 XPU 却是昆仑芯，不要换成 `paddle.is_compiled_with_xpu()`。没有相应的插件时，条件恒为假。
  en: PyTorch's XPU is an Intel GPU and Paddle's is a Kunlunxin chip, so do not write `paddle.is_compiled_with_xpu()`. Without a plug-in for the device, the test is always false.
signature: ()
recipe: 'False'
examples:
  - torch: result = torch.xpu.is_available()
    paddle: result = False
