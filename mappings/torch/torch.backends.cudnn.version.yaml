api: torch.backends.cudnn.version
description:
  zh: cuDNN 的版本号，没有 cuDNN 时为 `None`。
  en: The cuDNN version, or `None` without cuDNN.
signature: ()
paddle:
  api: paddle.device.get_cudnn_version
  signature: ()
examples:
  - torch: result = (torch.backends.cudnn.version() or 0) >= 8000
    paddle: result = (paddle.device.get_cudnn_version() or 0) >= 8000
