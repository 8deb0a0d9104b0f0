api: torch.vander
description:
  zh: 生成范德蒙德矩阵，幂次默认从左到右递减。
  en: Builds a Vandermonde matrix, by default with falling powers.
signature: (x, N=None, increasing=False)
paddle:
  api: paddle.vander
  signature: (x, n=None, increasing=False, name=None)
params:
  - torch: x
    paddle: x
    note:
      zh: 要逐次求幂的向量，每个元素占一行。
      en: The vector to raise to successive powers, one element a row.
  - torch: N
    paddle: n
    note:
      zh: 结果的列数，默认等于向量的长度。
      en: The number of columns; by default the length of the vector.
  - torch: increasing
    paddle: increasing
    note:
      zh: 幂次是否从左到右递增。
      en: Whether the powers rise from left to right.
caveats:
  - note:
      zh: PyTorch 把整数提升到 int64 再求幂；Paddle 让 int32 保持原类型，溢出时不报错。
      en: PyTorch raises integers to powers as int64, but Paddle keeps int32, which overflows silently.
    inputs: [integer]
    if: x.dtype != torch.int64
    fix: {arguments: {x: x.astype('int64')}}
    example:
      setup: x = torch.tensor([100000, 2, 3], dtype=torch.int32)
      torch: result = torch.vander(x)
      paddle: result = paddle.vander(x)
