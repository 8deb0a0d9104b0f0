api: torch.version.hip
description:
  zh: 编译时所用的 ROCm 版本，没有则为 `None`。
  en: The ROCm version of the build, or `None`.
paddle:
  api: paddle.version.hip
examples:
  - torch: result = torch.version.hip is None
    paddle: result = paddle.version.hip is None
