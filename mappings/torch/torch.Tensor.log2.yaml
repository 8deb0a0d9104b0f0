api: torch.Tensor.log2
description:
  zh: 逐元素求以 2 为底的对数。
  en: The base-2 logarithm of each element.
signature: ()
paddle:
  api: paddle.Tensor.log2
  signature: (name=None, *, out=None)
params:
  - paddle: out
caveats:
  - shared: log_of_complex_zero
    example:
      setup: x = torch.tensor([0j])
      torch: result = x.log2()
      paddle: result = x.log2()
