api: torch.Tensor.map_
description:
  zh: 对两个 Tensor 的每对元素调用 Python 函数，结果就地写回；仅限 CPU。
  en: Calls a Python function on each pair of elements of two tensors, and stores the results in place; CPU only.
signature: (other, callable)
recipe: self.copy_(paddle.to_tensor(np.vectorize(callable, [self.numpy().dtype])(self.numpy(), other.numpy()), dtype=self.dtype))
examples:
  - setup: x, y = torch.tensor([1.0, 5.0]), torch.tensor([3.0, 4.0])
    torch: result = x.map_(y, max)
    paddle: |-
      values = np.vectorize(max)(x.numpy(), y.numpy())
      result = x.copy_(paddle.to_tensor(values, dtype=x.dtype))
probe:
  calls:
    - 'sample(2, 3).map_(sample(2, 3), lambda a, b: a + 2 * b)'
