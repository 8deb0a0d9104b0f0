api: torch.conj_physical_
description:
  zh: 逐元素求共轭复数，并立即算出结果而不是返回视图；结果写回原 Tensor。
  en: The complex conjugate of each element, computed at once and not as a view; the result is written in place.
signature: (input)
recipe: paddle.assign(paddle.conj(input), input)
examples:
  - setup: x = torch.tensor([1 + 2j, -3 - 0.5j])
    torch: result = torch.conj_physical_(x)
    paddle: result = paddle.assign(paddle.conj(x), x)
