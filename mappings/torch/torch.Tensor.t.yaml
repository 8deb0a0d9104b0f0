api: torch.Tensor.t
description:
  zh: 转置矩阵，零维和一维的输入保持不变。
  en: Transposes a matrix, leaving 0-D and 1-D inputs as they are.
signature: ()
paddle:
  api: paddle.Tensor.t
  signature: (name=None)
