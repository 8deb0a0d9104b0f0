api: torch.nn.Softplus
description:
  zh: ReLU 的平滑近似，即 `log(1 + exp(beta * x)) / beta`。
  en: A smooth ReLU, `log(1 + exp(beta * x)) / beta`.
signature: (beta=1.0, threshold=20.0)
paddle:
  api: paddle.nn.Softplus
  signature: (beta=1, threshold=20, name=None)
params:
  - torch: beta
    paddle: beta
    note:
      zh: 越大，曲线越接近 ReLU。
      en: The larger it is, the closer the curve comes to ReLU.
  - torch: threshold
    paddle: threshold
    note:
      zh: '`beta * x` 超过它时直接返回输入，以免溢出。'
      en: Where `beta * x` exceeds this the input is returned, to avoid overflow.
