api: torch.Tensor.sqrt_
description:
  zh: 逐元素求平方根；结果写回原 Tensor。
  en: The square root of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.sqrt_
  signature: (name=None)
caveats:
  - note:
      zh: 对较长的 float32 Tensor，Paddle 把 `inf` 的平方根算成 NaN；只有一个元素时则得到 `inf`。
      en: In a longer float32 tensor, Paddle gives NaN for the square root of `inf`; with a single element it gives `inf`.
    when:
      device: cpu
    example:
      setup: x = torch.full((16,), math.inf)
      torch: result = x.sqrt_()
      paddle: result = x.sqrt_()
