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
      zh: 同一字母的大小写都用作下标
      en: Both cases of a letter as subscripts
    setup: a, b = torch.randn(3, 3), torch.randn(3, 3)
    torch: result = torch.einsum('iI,Ij->ij', a, b)
    paddle: result = paddle.einsum('ik,kj->ij', a, b)
  - title:
      zh: 操作数放在列表里
      en: Operands in a list
    setup: a, b = torch.randn(3, 3), torch.randn(3, 3)
    torch: result = torch.einsum('ij,jk->ik', [a, b])
    paddle: result = paddle.einsum('ij,jk->ik', *[a, b])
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
      zh: Paddle 在 CPU 上不支持整数操作数，要先转成浮点数。
      en: Paddle has no integer kernel for this on a CPU, so cast to a floating type first.
    when:
      device: cpu
    example:
      setup: u = torch.arange(3)
      torch: result = torch.einsum('i,j->ij', u, u)
      paddle: result = paddle.einsum('i,j->ij', u, u)
  - note:
      zh: Paddle 不区分下标的大小写，`i` 和 `I` 会被当成同一个下标；维度长度恰好相等时不报错，结果却不同。请全部改用互不相同的小写字母。
      en: Paddle ignores the case of subscripts, so `i` and `I` are one index. Where the sizes happen to match, the result differs with no error. Use distinct lower-case letters throughout.
    example:
      setup: a, b = torch.randn(3, 3), torch.randn(3, 3)
      torch: result = torch.einsum('iI,Ij->ij', a, b)
      paddle: result = paddle.einsum('iI,Ij->ij', a, b)
  - note:
      zh: Paddle 不接受装在列表里的操作数，也不接受整数列表形式的下标。
      en: Paddle accepts neither operands in a list nor subscripts as lists of integers.
    example:
      setup: a, b = torch.randn(3, 3), torch.randn(3, 3)
      torch: result = torch.einsum('ij,jk->ik', [a, b])
      paddle: result = paddle.einsum('ij,jk->ik', [a, b])
