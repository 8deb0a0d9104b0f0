api: torch.vdot
description:
  zh: 两个向量的点积，第一个先取共轭。
  en: The dot product of two vectors, conjugating the first.
signature: (input, other, *, out=None)
recipe: paddle.dot(input.conj(), other)
examples:
  - title:
      zh: 常见写法
      en: The usual call
    note:
      zh: 实数向量可以省去 `conj()`。
      en: Real vectors need no `conj()`.
    setup: u, v = torch.tensor([1 + 2j, 3 - 1j]), torch.tensor([2 + 1j, 4j])
    torch: result = torch.vdot(u, v)
    paddle: result = paddle.dot(u.conj(), v)
  - title:
      zh: 写入 `out`
      en: Writing into `out`
    setup: |-
      u, v = torch.tensor([1 + 2j, 3 - 1j]), torch.tensor([2 + 1j, 4j])
      out = torch.empty((), dtype=torch.complex64)
    torch: result = torch.vdot(u, v, out=out)
    paddle: result = paddle.assign(paddle.dot(u.conj(), v), out)
