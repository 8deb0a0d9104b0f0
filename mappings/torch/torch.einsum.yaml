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
      zh: 操作数是整数时 Paddle 在 CPU 上会报错，先转成浮点类型。
      en: On integer operands Paddle raises on a CPU; cast them to a floating type first.
    inputs: [integer]
    when:
      device: cpu
    example:
      setup: u = torch.arange(3)
      torch: result = torch.einsum('i,j->ij', u, u)
      paddle: result = paddle.einsum('i,j->ij', u, u)
    remedy: paddle.einsum('i,j->ij', u.astype('float64'), u.astype('float64')).astype(u.dtype)
  - note:
      zh: 同一个字母的大小写都用作下标时，Paddle 把 `i` 和 `I` 当成同一个下标，长度恰好相等时结果不同却不报错。全部改用互不相同的小写字母。
      en: When a letter is a subscript in both cases, Paddle takes `i` and `I` for one index, and where the sizes match the result differs with no error. Use distinct lower-case letters throughout.
    if: any(letter.isupper() and letter.lower() in equation for letter in equation)
    example:
      setup: a, b = torch.randn(3, 3), torch.randn(3, 3)
      torch: result = torch.einsum('iI,Ij->ij', a, b)
      paddle: result = paddle.einsum('iI,Ij->ij', a, b)
    remedy: result = paddle.einsum('ik,kj->ij', a, b)
  - note:
      zh: 操作数放在列表里、或下标写成整数列表时，Paddle 会报错。用 `*` 展开操作数，下标写成字符串。
      en: With the operands in a list, or subscripts as lists of integers, Paddle raises. Unpack the operands with `*`, and write the subscripts as a string.
    if: not isinstance(equation, str) or (len(operands) == 1 and isinstance(operands[0], (list, tuple)))
    example:
      setup: a, b = torch.randn(3, 3), torch.randn(3, 3)
      torch: result = torch.einsum('ij,jk->ik', [a, b])
      paddle: result = paddle.einsum('ij,jk->ik', [a, b])
    remedy: result = paddle.einsum('ij,jk->ik', *[a, b])
