api: torch.nn.attention.SDPBackend.CUDNN_ATTENTION
description:
  zh: cuDNN 的注意力内核。
  en: cuDNN's attention kernel.
state: missing
reason:
  zh: Paddle 没有这种内核。改用其他内核，或者不加限定。
  en: Paddle has no such kernel. Name another, or set no limit.
