api: torch.nn.functional.softmin
description:
  zh: 对输入的相反数做 softmax，值越小概率越大。
  en: Softmax of the negated input, so that smaller values get more probability.
signature: (input, dim=None, _stacklevel=3, dtype=None)
recipe: paddle.compat.nn.functional.softmax(-input, dim) if dtype is None else paddle.compat.nn.functional.softmax(-input.astype(dtype), dim)
prose:
  zh: 对 `-x` 调用 `paddle.compat.nn.functional.softmax`，`dim` 和 `dtype` 原样传入。
  en: Call `paddle.compat.nn.functional.softmax` on `-x`, passing `dim` and `dtype` on.
examples:
  - setup: x = torch.randn(2, 3, 4)
    torch: result = torch.nn.functional.softmin(x, dim=1)
    paddle: result = paddle.compat.nn.functional.softmax(-x, dim=1)
caveats:
  - note:
      zh: 一行中含 NaN 或全是 `inf` 时，PyTorch 给出 NaN，Paddle 在某些长度（如 8）下给出均匀分布。
      en: For a row that holds a NaN or is all `inf`, PyTorch gives NaN, and Paddle at some lengths, such as 8, a uniform distribution.
    inputs: [nan, infinite]
    when:
      device: cpu
    example:
      setup: x = torch.full([8], float('nan'))
      torch: result = torch.nn.functional.softmin(x, 0)
      paddle: result = paddle.nn.functional.softmax(-x, 0)
