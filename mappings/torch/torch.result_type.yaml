api: torch.result_type
description:
  zh: 返回两个 Tensor 或数做算术运算所得的数据类型。
  en: The dtype that arithmetic on two tensors or numbers would give.
signature: (tensor, other)
prose:
  zh: 做一次运算，再读取结果的类型。整数 Tensor 与其他类型的 Tensor 混合时 Paddle 可能报错，这时使用 `torch.promote_types` 页面上的函数。
  en: Do the arithmetic, and read the dtype of the result. Paddle may raise where an integer tensor meets a tensor of another dtype; then use the function on the page of `torch.promote_types`.
examples:
  - setup: x, y = torch.ones(2), torch.ones(2, dtype=torch.float64)
    torch: result = torch.result_type(x, y), torch.result_type(x, 2)
    paddle: result = (x + y).dtype, (x + 2).dtype
overloads:
  - signature: (scalar, tensor)
    prose:
      zh: 一个数与一个 Tensor 运算，写法同上。
      en: A number with a tensor, done as above.
    examples:
      - setup: x = torch.ones(2, dtype=torch.int32)
        torch: result = torch.result_type(2.5, x)
        paddle: result = (2.5 + x).dtype
  - signature: (scalar1, scalar2)
    prose:
      zh: 两个都是数时，先把运算结果转成 Tensor。
      en: For two numbers, make a tensor of the result first.
    examples:
      - torch: result = torch.result_type(1, 2.5)
        paddle: result = paddle.tensor(1 + 2.5).dtype
