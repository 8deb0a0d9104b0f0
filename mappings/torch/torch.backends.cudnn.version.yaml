api: torch.backends.cudnn.version
description:
  zh: cuDNN 的版本号，没有 cuDNN 时为 `None`。
  en: The cuDNN version, or `None` without cuDNN.
signature: ()
paddle:
  api: paddle.device.get_cudnn_version
  signature: ()
examples:
  - torch: version = torch.backends.cudnn.version()
    paddle: version = paddle.device.get_cudnn_version()
    skip:
      zh: 版本号取决于各框架安装的 cuDNN。
      en: The number depends on the cuDNN that each framework is installed with.
