api: torch.nn.InstanceNorm3d.weight
description:
  zh: 逐通道的缩放系数；不做仿射变换时为 `None`。
  en: The scale of each channel, or `None` without the affine transform.
paddle:
  api: paddle.nn.InstanceNorm3D.scale
examples:
  - torch: |-
      layer = torch.nn.InstanceNorm3d(3, affine=True)
      result = layer.weight
    paddle: |-
      layer = paddle.nn.InstanceNorm3D(3)
      result = layer.scale
