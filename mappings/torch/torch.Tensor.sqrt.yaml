api: torch.Tensor.sqrt
url: search
description:
  zh: 逐元素求平方根。
  en: The square root of each element.
signature: ()
paddle:
  api: paddle.Tensor.sqrt
  signature: (name=None, *, out=None)
params:
  - paddle: out
caveats:
  - note:
      zh: 对较长的 float32 Tensor，Paddle 把 `inf` 的平方根算成 NaN；只有一个元素时则得到 `inf`。
      en: In a longer float32 tensor, Paddle gives NaN for the square root of `inf`; with a single element it gives `inf`.
    when:
      device: cpu
    example:
      setup: x = torch.full((16,), math.inf)
      torch: result = x.sqrt()
      paddle: result = x.sqrt()
