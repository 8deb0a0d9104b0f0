api: torch.linalg.polar
description:
  zh: 矩阵的极分解：列正交的矩阵乘以半正定矩阵。
  en: 'The polar decomposition of a matrix: orthonormal columns times a positive-semidefinite matrix.'
signature: (A, *, out=None)
recipe: '(lambda u, s, vh: (u @ vh, (vh.conj().mT * s.unsqueeze(-2)) @ vh))(*paddle.linalg.svd(A)) if out is None else ...'
prose:
  zh: 由奇异值分解求得。`paddle.polar` 用模和辐角构造复数，与此无关。
  en: Compute it from the singular value decomposition. `paddle.polar` builds complex numbers, and is unrelated.
examples:
  - setup: a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    torch: result = tuple(torch.linalg.polar(a))
    paddle: |-
      u, s, vh = paddle.linalg.svd(a)
      result = u @ vh, (vh.conj().mT * s.unsqueeze(-2)) @ vh
caveats:
  - shared: singular_factors_differ
    if: (torch.linalg.matrix_rank(A) < min(A.shape[-2:])).any()
    example:
      torch: torch.linalg.polar(torch.tensor([[(1+1j), (1+1j)], [(1+1j), (1+1j)]]))
      paddle: '(lambda u, s, vh: (u @ vh, vh.conj().mT * s.unsqueeze(-2) @ vh))(*paddle.linalg.svd(paddle.to_tensor([[(1+1j), (1+1j)], [(1+1j), (1+1j)]])))'
probe:
  calls: ['torch.linalg.polar(signed(3, 2))']
