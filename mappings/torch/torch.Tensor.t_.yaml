api: torch.Tensor.t_
description:
  zh: 转置矩阵，零维和一维的输入保持不变，直接修改原 Tensor。
  en: Transposes a matrix, leaving 0-D and 1-D inputs as they are, in place.
signature: ()
paddle:
  api: paddle.Tensor.t_
  signature: (name=None)
