api: torch.nn.InstanceNorm3d.bias
description:
  zh: 逐通道的平移量；不做仿射变换时为 `None`。
  en: The shift of each channel, or `None` without the affine transform.
paddle:
  api: paddle.nn.InstanceNorm3D.bias
examples:
  - torch: |-
      layer = torch.nn.InstanceNorm3d(3, affine=True)
      result = layer.bias
    paddle: |-
      layer = paddle.nn.InstanceNorm3D(3)
      result = layer.bias
