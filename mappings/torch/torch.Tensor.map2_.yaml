api: torch.Tensor.map2_
description:
  zh: 对三个 Tensor 的每组元素调用 Python 函数，结果就地写回；仅限 CPU。
  en: Calls a Python function on each triple of elements of three tensors, and stores the results in place; CPU only.
signature: (x, y, callable)
recipe: self.copy_(paddle.to_tensor(np.vectorize(callable, [self.numpy().dtype])(self.numpy(), x.numpy(), y.numpy()), dtype=self.dtype))
examples:
  - setup: a, b, c = torch.randn(3), torch.randn(3), torch.randn(3)
    torch: result = a.map2_(b, c, max)
    paddle: |-
      values = np.vectorize(max)(a.numpy(), b.numpy(), c.numpy())
      result = a.copy_(paddle.to_tensor(values, dtype=a.dtype))
probe:
  calls:
    - 'sample(2, 3).map2_(sample(2, 3), sample(2, 3), lambda a, b, c: a + b * c)'
