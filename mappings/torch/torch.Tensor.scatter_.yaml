api: torch.Tensor.scatter_
description:
  zh: 沿一个维度，把 `src` 的元素逐个写到 `index` 指定的位置，直接修改原 Tensor。
  en: Writes each element of `src` where `index` says along one dimension, in place.
signature: (dim, index, src, *, reduce=None)
paddle:
  api: paddle.Tensor.scatter_
  signature: (dim, index, src=None, reduce=None, value=None)
prose:
  zh: PyTorch 的写法可以直接沿用，包括 `value=` 关键字，但 `dim` 须是 Python 整数，排在 `index` 之前或写成 `dim=`。Paddle 的这个 API 还有一种 `(index, updates)` 的用法，按一维下标整行替换，不要混淆。
  en: PyTorch's call carries over, `value=` included, so long as `dim` is a Python integer before `index` or is given as `dim=`. Paddle's API also has an `(index, updates)` form, which replaces whole rows by a 1-D index; do not confuse the two.
params:
  - torch: dim
    paddle: dim
    note:
      zh: 下标作用于哪个维度。
      en: The dimension that the indices refer to.
  - torch: index
    paddle: index
    note:
      zh: '`src` 的各元素写到该维的哪个位置，不做广播。'
      en: Where along that dimension each element of `src` goes; it is not broadcast.
  - torch: src
    paddle: src
    note:
      zh: 要写入的值：各维都不短于 `index` 的 Tensor，或一个数。
      en: 'What to write: a tensor no shorter than `index` in any dimension, or a number.'
  - torch: reduce
    paddle: reduce
    note:
      zh: "`'add'` 或 `'multiply'` 表示与原值相加或相乘；不指定时直接覆盖。"
      en: "`'add'` or `'multiply'` combines with the old value; otherwise it is overwritten."
  - paddle: value
    note:
      zh: 要写入的一个数，作用与把数传给 `src` 相同。
      en: A number to write, the same as passing it for `src`.
examples:
  - title:
      zh: 写入 Tensor
      en: Writing a tensor
    setup: |-
      x = torch.zeros(2, 4)
      index = torch.tensor([[3, 0], [1, 2]])
      src = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    torch: result = x.scatter_(1, index, src)
    paddle: result = x.scatter_(1, index, src)
  - title:
      zh: 写入一个数，得到 one-hot 编码
      en: Writing a number, for a one-hot code
    setup: |-
      x = torch.zeros(3, 4)
      labels = torch.tensor([2, 0, 3])
    torch: result = x.scatter_(1, labels.unsqueeze(1), 1.0)
    paddle: result = x.scatter_(1, labels.unsqueeze(1), 1.0)
  - title:
      zh: 改用 `put_along_axis_`
      en: With `put_along_axis_`
    setup: |-
      x = torch.zeros(2, 4)
      index = torch.tensor([[3, 0], [1, 2]])
      src = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    torch: result = x.scatter_(1, index, src, reduce='add')
    paddle: result = x.put_along_axis_(index, src, 1, reduce='add', broadcast=False)
older:
  - recipe: paddle.assign(self.put_along_axis(index, src, dim, broadcast=False), self) if reduce is None else ...
caveats:
  - shared: no_bool_or_half_kernel
    when:
      device: cpu
    fix: {call: written_back(in_32_bits(paddle.scatter))}
    example:
      setup: |-
        mask = torch.zeros(2, 3, dtype=torch.bool)
        index = torch.tensor([[2], [0]])
      torch: result = mask.scatter_(1, index, True)
      paddle: result = mask.scatter_(1, index, True)
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(src) and src.requires_grad)
    example:
      setup: |-
        w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
        k = torch.tensor([2.0, 3.0])
        ids = torch.tensor([1, 0])
      torch: |-
        x = w * 1
        x[1:3].scatter_(0, ids, k)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].scatter_(0, ids, k)
        x.sum().backward()
        result = w.grad
alternatives:
  - api: paddle.Tensor.put_along_axis_
    note:
      zh: 参数顺序是 `(indices, values, axis)`。须传入 `broadcast=False`，否则较小的下标会被广播，写入更多位置。
      en: Its order is `(indices, values, axis)`. Pass `broadcast=False`, or a smaller index is broadcast and more positions are written.
