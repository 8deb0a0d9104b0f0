api: torch.backends.nnpack
description:
  zh: NNPACK 卷积的开关。
  en: The switches for NNPACK's convolutions.
state: removable
reason:
  zh: 它只调节 PyTorch 自己的实现，Paddle 用不到。
  en: It only tunes PyTorch's own implementation, and has no use in Paddle.
