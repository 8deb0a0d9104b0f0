api: torch.conj_physical
description:
  zh: 逐元素求共轭复数，并立即算出结果而不是返回视图。
  en: The complex conjugate of each element, computed at once and not as a view.
signature: (input, *, out=None)
paddle:
  api: paddle.conj
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要把虚部变号的复数；实数保持不变。
      en: The values whose imaginary part changes sign; reals stay as they are.
  - torch: out
examples:
  - setup: x = torch.tensor([1 + 2j, -3 - 0.5j])
    torch: result = torch.conj_physical(x)
    paddle: result = paddle.conj(x)
  - for: [out]
    setup: |-
      x = torch.tensor([1 + 2j, -3 - 0.5j])
      out = torch.zeros_like(x)
    torch: result = torch.conj_physical(x, out=out)
    paddle: result = paddle.assign(paddle.conj(x), out)
