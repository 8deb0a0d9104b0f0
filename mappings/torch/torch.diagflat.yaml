api: torch.diagflat
description:
  zh: 把输入展平，作为对角线生成一个方阵。
  en: Flattens the input and builds a square matrix with it on a diagonal.
signature: (input, offset=0)
paddle:
  api: paddle.diagflat
  signature: (x, offset=0, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 对角线上的值，形状不限。
      en: The diagonal's values, in any shape.
  - torch: offset
    paddle: offset
    note:
      zh: 哪条对角线：0 为主对角线，正数在其上方，负数在其下方。
      en: 'Which diagonal: 0 is the main one, positive is above it and negative below.'
