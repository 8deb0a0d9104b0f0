api: torch.nn.Module.xpu
description:
  zh: 把参数和缓冲区就地移到 XPU。
  en: Moves the parameters and buffers to an XPU in place.
signature: (device=None)
paddle:
  api: paddle.nn.Module.xpu
  signature: (device=None)
params:
  - torch: device
    paddle: device
    note:
      zh: XPU 的编号；Paddle 只接受整数或 `paddle.XPUPlace`，不接受字符串。
      en: The index of the XPU; Paddle takes an integer or a `paddle.XPUPlace`, not a string.
examples:
  - torch: |-
      model = torch.nn.Linear(2, 3)
      model.xpu(0)
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      model.xpu(0)
    skip:
      zh: 需要 XPU。
      en: It needs an XPU.
probe:
  skip:
    zh: 需要 XPU。
    en: It needs an XPU.
caveats:
  - note:
      zh: 同名不同物：PyTorch 的 XPU 是 Intel GPU，Paddle 的 XPU 是昆仑芯加速卡。
      en: "One name, two things: PyTorch's XPU is an Intel GPU, and Paddle's is a Kunlunxin accelerator."
