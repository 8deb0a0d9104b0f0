api: torch.Tensor.diagflat
description:
  zh: 把输入展平，作为对角线生成一个方阵。
  en: Flattens the input and builds a square matrix with it on a diagonal.
signature: (offset=0)
paddle:
  api: paddle.Tensor.diagflat
  signature: (offset=0, name=None)
params:
  - torch: offset
    paddle: offset
    note:
      zh: 哪条对角线：0 为主对角线，正数在其上方，负数在其下方。
      en: 'Which diagonal: 0 is the main one, positive is above it and negative below.'
