api: torch.backends.mkldnn.enabled
description:
  zh: 是否在 CPU 上使用 oneDNN；PyTorch 默认使用，Paddle 默认不用。
  en: Whether oneDNN is used on a CPU; by default PyTorch uses it and Paddle does not.
examples:
  - torch: |-
      torch.backends.mkldnn.enabled = False
      result = torch.backends.mkldnn.enabled
    paddle: |-
      paddle.set_flags({'FLAGS_use_onednn': False})
      result = paddle.get_flags('FLAGS_use_onednn')['FLAGS_use_onednn']
