api: torch.einsum
description:
  zh: 按爱因斯坦求和约定对若干 Tensor 做乘积与求和。
  en: Multiplies and sums tensors by the Einstein summation convention.
signature: (equation, *operands)
paddle:
  api: paddle.einsum
  signature: (equation, *operands)
params:
  - torch: equation
    paddle: equation
    note:
      zh: 下标表达式，如 `'ij,jk->ik'`。
      en: The subscripts, such as `'ij,jk->ik'`.
  - torch: operands
    paddle: operands
    note:
      zh: 与表达式中各项一一对应的 Tensor。
      en: One tensor for each term of the subscripts.
examples:
  - for: [operands]
    setup: q, k = torch.randn(2, 3, 4), torch.randn(2, 5, 4)
    torch: result = torch.einsum('bqd,bkd->bqk', q, k)
    paddle: result = paddle.einsum('bqd,bkd->bqk', q, k)
  - title:
      zh: 用整数列表写下标
      en: Subscripts as lists of integers
    setup: a, b = torch.randn(3, 3), torch.randn(3, 3)
    torch: result = torch.einsum(a, [0, 1], b, [1, 2], [0, 2])
    paddle: result = paddle.einsum('ij,jk->ik', a, b)
probe:
  calls:
    - torch.einsum('ij,jk->ik', [sample(2, 3), sample(3, 2)])
    - torch.einsum('ii', [sample(3, 3)])
caveats:
  - note:
      zh: 操作数是整数时，Paddle 在 CPU 上会报错。
      en: On integer operands Paddle raises on a CPU.
    inputs: [integer]
    when:
      device: cpu
    example:
      setup: u = torch.arange(3)
      torch: result = torch.einsum('i,j->ij', u, u)
      paddle: result = paddle.einsum('i,j->ij', u, u)
    fix:
      call: einsum_like_torch
  - note:
      zh: 同一个字母的大小写都用作下标时，Paddle 把 `i` 和 `I` 当成同一个下标，长度恰好相等时结果不同却不报错。
      en: When a letter is a subscript in both cases, Paddle takes `i` and `I` for one index, and where the sizes match the result differs with no error.
    if: any(letter.isupper() and letter.lower() in equation for letter in equation)
    example:
      setup: a, b = torch.randn(3, 3), torch.randn(3, 3)
      torch: result = torch.einsum('iI,Ij->ij', a, b)
      paddle: result = paddle.einsum('iI,Ij->ij', a, b)
    fix:
      call: einsum_like_torch
  - note:
      zh: 操作数放在列表里、或下标写成整数列表时，Paddle 会报错。
      en: With the operands in a list, or subscripts as lists of integers, Paddle raises.
    if: not isinstance(equation, str) or (len(operands) == 1 and isinstance(operands[0], (list, tuple)))
    example:
      setup: a, b = torch.randn(3, 3), torch.randn(3, 3)
      torch: result = torch.einsum('ij,jk->ik', [a, b])
      paddle: result = paddle.einsum('ij,jk->ik', [a, b])
    fix:
      call: einsum_like_torch
  - note:
      zh: 输入中有 `...` 而输出中没有时，PyTorch 对这些维求和，Paddle 会报错。
      en: With `...` in the inputs but not in the output, PyTorch sums over those dimensions and Paddle raises.
    if: isinstance(equation, str) and '...' in equation and '->' in equation and '...' not in equation.split('->')[-1]
    example:
      setup: x = torch.randn(2, 3, 4)
      torch: result = torch.einsum('...ij->j', x)
      paddle: result = paddle.einsum('...ij->j', x)
    fix:
      call: einsum_like_torch
  - note:
      zh: 操作数的类型不同时（如整数位置与浮点频率的外积），Paddle 会报错；没有求和的下标时，PyTorch 会自动提升类型。
      en: With operands of different dtypes, as in the outer product of integer positions and frequencies, Paddle raises. PyTorch promotes them where no subscript is summed over.
    inputs: [mixed]
    example:
      setup: u, v = torch.arange(3), torch.tensor([0.5, 0.25])
      torch: result = torch.einsum('i,j->ij', u, v)
      paddle: result = paddle.einsum('i,j->ij', u, v)
    fix:
      call: einsum_like_torch
