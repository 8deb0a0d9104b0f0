api: torch.view_as_complex
description:
  zh: 把最后一维的每对实数看作一个复数，与输入共享内存。
  en: Views each pair of reals in the last dimension as one complex number.
signature: (input)
paddle:
  api: paddle.view_as_complex
  signature: (input)
params:
  - torch: input
    paddle: input
    note:
      zh: 最后一维长度为 2 的浮点 Tensor，依次是实部和虚部。
      en: A float tensor whose last dimension, of length 2, holds the real and imaginary parts.
older:
  - paddle:
      api: paddle.as_complex
      signature: (x, name=None)
    params:
      - torch: input
        paddle: x
probe:
  calls:
    - torch.view_as_complex(sample(3, 2))
alternatives:
  - api: paddle.as_complex
    note:
      zh: 作用相同，参数名是 `x`。
      en: Does the same; its parameter is `x`.
