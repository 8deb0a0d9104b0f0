api: torch.sqrt_
url: search
description:
  zh: 逐元素求平方根；结果写回原 Tensor。
  en: The square root of each element; the result is written in place.
signature: (input)
examples:
  - setup: x = torch.tensor([0.5, 1.0, 4.0])
    torch: result = torch.sqrt_(x)
    paddle: result = x.sqrt_()
caveats:
  - note:
      zh: 对较长的 float32 Tensor，Paddle 把 `inf` 的平方根算成 NaN；只有一个元素时则得到 `inf`。
      en: In a longer float32 tensor, Paddle gives NaN for the square root of `inf`; with a single element it gives `inf`.
    when:
      device: cpu
    example:
      setup: x = torch.full((16,), math.inf)
      torch: result = torch.sqrt_(x)
      paddle: result = x.sqrt_()
