api: torch._higher_order_ops.associative_scan.associative_scan
description:
  zh: 用满足结合律的函数做并行的前缀扫描。
  en: A parallel prefix scan with an associative function.
state: missing
reason:
  zh: Paddle 没有这个高阶算子。写成 Python 循环；求和与求积用 `paddle.cumsum` 和 `paddle.cumprod`。
  en: Paddle has no such higher-order operator. Write a Python loop, or use `paddle.cumsum` and `paddle.cumprod` for sums and products.
