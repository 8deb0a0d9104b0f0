api: torch._check_tensor_all
description:
  zh: 有元素为假时抛出 `RuntimeError`。
  en: Raises `RuntimeError` if any element is false.
signature: (cond, message=None)
recipe: check_that(cond.all(), message)
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      torch._check_tensor_all(x.isfinite())
      result = x
    paddle: |-
      if not x.isfinite().all():
          raise RuntimeError('not finite')
      result = x
