api: torch.backends.cudnn.is_available
description:
  zh: 是否可以使用 cuDNN。
  en: Whether cuDNN can be used.
signature: ()
recipe: paddle.device.get_cudnn_version() is not None
examples:
  - torch: result = torch.backends.cudnn.is_available()
    paddle: result = paddle.device.get_cudnn_version() is not None
