api: torch.Tensor.vdot
description:
  zh: 两个向量的点积，第一个先取共轭。
  en: The dot product of two vectors, conjugating the first.
signature: (other)
recipe: paddle.dot(self.conj(), other)
examples:
  - note:
      zh: 实数向量可以省去 `conj()`。
      en: Real vectors need no `conj()`.
    setup: u, v = torch.tensor([1 + 2j, 3 - 1j]), torch.tensor([2 + 1j, 4j])
    torch: result = u.vdot(v)
    paddle: result = u.conj().dot(v)
