api: torch.Tensor.apply_
description:
  zh: 就地用一个 Python 函数变换 Tensor 的元素。
  en: Transforms the elements in place with a Python function.
signature: (callable)
paddle:
  api: paddle.Tensor.apply_
  signature: (func)
params:
  - torch: callable
    paddle: func
    differs: usage
    note:
      zh: PyTorch 对每个元素调用一次，传入 Python 的数；Paddle 只调用一次，传入整个 Tensor。
      en: PyTorch calls it once for each element, with a Python number; Paddle calls it once, with the whole tensor.
    convert: 'lambda t: paddle.to_tensor(np.vectorize(callable, otypes=[float])(t.numpy()), dtype=t.dtype)'
examples:
  - for: [callable]
    title:
      zh: 作用于元素的函数
      en: The function to apply
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: 'result = x.apply_(lambda v: max(v, 0.0))'
    paddle: 'result = x.apply_(lambda t: t.clip(min=0.0))'
  - for: [callable]
    title:
      zh: 只能处理单个数的函数
      en: A function that takes only one number
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.apply_(math.erf)
    paddle: |-
      x[...] = paddle.tensor(np.vectorize(math.erf)(x.numpy()), dtype=x.dtype)
      result = x
caveats:
  - note:
      zh: Paddle 把整个 Tensor 一次传给函数，所以含有分支、或只接受单个数值的函数会报错。用 `np.vectorize` 包装它，或改写成 Tensor 运算。
      en: Paddle hands the function the whole tensor, so one that branches, or takes only one number, raises. Wrap it in `np.vectorize`, or write it with tensor operations.
    avoided: true
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: 'result = x.apply_(lambda v: max(v, 0.0))'
      paddle: 'result = x.apply_(lambda v: max(v, 0.0))'
