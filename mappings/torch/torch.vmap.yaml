api: torch.vmap
description:
  zh: 把处理单个样本的函数变成处理一批样本的函数。
  en: Turns a function of one sample into a function of a batch.
signature: (func, in_dims=0, out_dims=0, randomness='error', *, chunk_size=None)
examples:
  - note:
      zh: Paddle 写法用 Python 循环逐个处理样本，批量大时应改写成直接处理整批的运算。
      en: The Paddle code loops over the samples in Python. For a large batch, rewrite it as operations on the whole batch.
    setup: x, y = torch.randn(4, 3), torch.randn(4, 3)
    torch: result = torch.vmap(torch.dot)(x, y)
    paddle: result = paddle.stack([paddle.dot(a, b) for a, b in zip(x, y)])
