api: torch.distributions.AbsTransform
description:
  zh: 变换 `y = abs(x)`。
  en: The transform `y = abs(x)`.
signature: (cache_size=0)
paddle:
  api: paddle.distribution.AbsTransform
  signature: ()
params:
  - torch: cache_size
examples:
  - setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.5, 0.2, -0.3]])
    torch: |-
      t = torch.distributions.AbsTransform()
      y = t(x)
      result = y, t.inv(y)
    paddle: |-
      t = paddle.distribution.AbsTransform()
      y = t(x)
      result = y, t.inverse(y)[1]
caveats:
  - note:
      zh: 求逆时，PyTorch 的 `inv(y)` 只返回 `y`，Paddle 的 `inverse(y)` 返回两个原像 `(-y, y)`；请写成 `inverse(y)[1]`。
      en: PyTorch's `inv(y)` returns just `y`, and Paddle's `inverse(y)` both preimages, `(-y, y)`. Write `inverse(y)[1]`.
    inputs: [member-read]
    members: [inv]
    example:
      setup: x = torch.tensor([0.5, 2.0])
      torch: result = torch.distributions.AbsTransform().inv(x)
      paddle: result = paddle.distribution.AbsTransform().inverse(x)
    remedy: result = paddle.distribution.AbsTransform().inverse(x)[1]
