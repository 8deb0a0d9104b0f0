api: torch.Tensor.log2_
description:
  zh: 逐元素求以 2 为底的对数；结果写回原 Tensor。
  en: The base-2 logarithm of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.log2_
  signature: (name=None)
caveats:
  - shared: log_of_complex_zero
    example:
      setup: x = torch.tensor([0j])
      torch: result = x.log2_()
      paddle: result = x.log2_()
