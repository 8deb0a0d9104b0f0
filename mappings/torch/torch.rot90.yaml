api: torch.rot90
description:
  zh: 在两个维度构成的平面内旋转 90 度的整数倍。
  en: Rotates by a multiple of 90 degrees in the plane of two dimensions.
signature: (input, k=1, dims=(0, 1))
paddle:
  api: paddle.rot90
  signature: (x, k=1, axes=[0, 1], name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要旋转的 Tensor，至少有两维。
      en: The tensor to rotate, with two or more dimensions.
  - torch: k
    paddle: k
    note:
      zh: 旋转几个 90 度，负数表示反向。
      en: How many quarter turns; negative turns the other way.
  - torch: dims
    paddle: axes
    note:
      zh: 旋转所在的两个维度，方向是从前一个转向后一个。
      en: The two dimensions of the plane; it turns from the first towards the second.
