api: torch.distributions.SoftmaxTransform
description:
  zh: 沿最后一维做 softmax 的变换，不是双射。
  en: The softmax transform along the last dimension, which is no bijection.
signature: (cache_size=0)
paddle:
  api: paddle.distribution.SoftmaxTransform
  signature: ()
prose:
  zh: '`inv` 在 Paddle 中是方法 `inverse`。'
  en: In Paddle, `inv` is the method `inverse`.
params:
  - torch: cache_size
examples:
  - setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.5, 0.2, -0.3]])
    torch: |-
      t = torch.distributions.SoftmaxTransform()
      y = t(x)
      result = y, t.inv(y)
    paddle: |-
      t = paddle.distribution.SoftmaxTransform()
      y = t(x)
      result = y, t.inverse(y)
caveats:
  - note:
      zh: Paddle 从每一行中减去的都是第一行的最大值，所以各行大小悬殊时会溢出成 NaN，第一行中的 NaN 也会传到所有行。
      en: Paddle subtracts the first row's maximum from every row, so rows of very different size overflow to NaN, and a NaN in the first row reaches them all.
    inputs: [large, nan, infinite]
    example:
      setup: x = torch.tensor([[0.0, 1.0], [200.0, 201.0]])
      torch: result = torch.distributions.SoftmaxTransform()(x)
      paddle: result = paddle.distribution.SoftmaxTransform()(x)
    fix:
      call: RowwiseSoftmaxTransform
