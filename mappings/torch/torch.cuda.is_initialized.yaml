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
      zh: Paddle 只检查安装包是否支持 CUDA、XPU 或自定义设备，与是否用过设备无关。
      en: Paddle only checks whether it was built for CUDA, XPU or a custom device, whether or not one has been used.
    inputs: [later-use]
