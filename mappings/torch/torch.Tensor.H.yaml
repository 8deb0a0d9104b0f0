api: torch.Tensor.H
description:
  zh: 矩阵的共轭转置。
  en: The conjugate transpose of a matrix.
recipe: self.conj().T
examples:
  - note:
      zh: 实数矩阵只需 `x.T`。
      en: For a real matrix `x.T` is enough.
    setup: x = torch.tensor([[1 + 2j, 3 - 1j, 2j], [4 + 0j, -1j, 5 + 5j]])
    torch: result = x.H
    paddle: result = x.conj().T
