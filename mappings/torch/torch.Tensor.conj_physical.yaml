api: torch.Tensor.conj_physical
description:
  zh: 逐元素求共轭复数，并立即算出结果而不是返回视图。
  en: The complex conjugate of each element, computed at once and not as a view.
signature: ()
paddle:
  api: paddle.Tensor.conj
  signature: (name=None)
examples:
  - setup: x = torch.tensor([1 + 2j, -3 - 0.5j])
    torch: result = x.conj_physical()
    paddle: result = x.conj()
