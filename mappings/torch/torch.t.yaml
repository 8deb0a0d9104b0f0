api: torch.t
description:
  zh: 转置矩阵，零维和一维的输入保持不变。
  en: Transposes a matrix, leaving 0-D and 1-D inputs as they are.
signature: (input)
paddle:
  api: paddle.t
  signature: (input, name=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 至多两维的 Tensor。
      en: A tensor of at most two dimensions.
