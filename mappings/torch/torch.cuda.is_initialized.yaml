api: torch.cuda.is_initialized
description:
  zh: CUDA 是否已经初始化。
  en: Whether CUDA has been initialised.
signature: ()
paddle:
  api: paddle.cuda.is_initialized
  signature: ()
caveats:
  - note:
      zh: 还没有用过设备时，Paddle 也可能返回 `True`：它只检查是否为 CUDA、XPU 或自定义设备编译。需要知道是否用过设备时，自己记录。
      en: 'Before any device has been used, Paddle can already return `True`: it only checks whether it was built for CUDA, XPU or a custom device. If first use matters, keep track of it yourself.'
    if: not torch.cuda.is_initialized()
