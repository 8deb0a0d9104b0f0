api: torch.Tensor.max
description:
  zh: 求最大值。
  en: Finds the largest value.
signature: (dim, keepdim=False)
paddle:
  api: paddle.compat.max
  signature: (input, dim, keepdim=False, *, out=None)
prose:
  zh: 给出 `dim` 时需改写为 `paddle.compat.max(x, dim)`。Paddle 的同名方法不返回下标，也不接受 `dim=`；照搬 `x.max(1)[0]` 不报错，得到的却只是第一行的最大值。
  en: Given a dimension, write `paddle.compat.max(x, dim)`. Paddle's method of this name returns no indices and rejects `dim=`; a copied `x.max(1)[0]` raises nothing, but gives only the largest value of the first row.
params:
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪个维度归约。
      en: The dimension to reduce.
  - torch: keepdim
    paddle: keepdim
  - paddle: out
    note:
      zh: 用来接收值和下标的两个已有 Tensor。
      en: Two existing tensors that receive the values and the indices.
returns:
  note:
    zh: 两边都返回具名元组 `(values, indices)`。
    en: Both return the named tuple `(values, indices)`.
examples:
  - markdown: true
    setup: x = torch.randn(3, 4)
    torch: values, indices = x.max(dim=1)
    paddle: values, indices = paddle.compat.max(x, dim=1)
  - title:
      zh: 只需要值
      en: When only the values are needed
    note:
      zh: 并列时梯度不同：PyTorch 的写法只传给一个元素，Paddle 的写法在并列元素间均分。
      en: 'Gradients differ in a tie: the PyTorch form sends it to one element, the Paddle form shares it out.'
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = x.max(1)[0]
    paddle: result = x.amax(1)
older:
  - recipe: max_like_torch(self, dim, keepdim)
overloads:
  - signature: ()
    prose:
      zh: 不带参数时返回全部元素中的最大值，`x.max()` 无需改动。
      en: With no arguments it returns the largest of all elements, and `x.max()` needs no change.
    paddle:
      api: paddle.Tensor.max
      signature: (axis=None, keepdim=False, name=None)
    params:
      - paddle: axis
        note:
          zh: 沿哪些维度归约，可以是整数或元组；不指定时归约全部元素。
          en: The dimension or dimensions to reduce; all of them if left out.
      - paddle: keepdim
        note:
          zh: 是否把被归约的维度保留为长度 1。
          en: Whether reduced dimensions are kept with length 1.
  - signature: (other)
    prose:
      zh: 传入另一个 Tensor 时逐元素取较大者。Paddle 的 `max` 方法不支持这种用法，需改用 `paddle.compat.max`。
      en: Given another tensor, it takes the larger element by element. Paddle's `max` method cannot, so use `paddle.compat.max`.
    paddle:
      api: paddle.compat.max
      signature: (input, other, *, out=None)
    params:
      - torch: other
        paddle: other
        note:
          zh: 逐元素与之比较的另一个 Tensor，可以广播。
          en: The tensor to compare with element by element; it is broadcast.
      - paddle: out
    examples:
      - setup: x, y = torch.tensor([1.0, 5.0, 3.0]), torch.tensor([2.0, 4.0, 3.0])
        torch: result = x.max(y)
        paddle: result = paddle.compat.max(x, y)
    older:
      - paddle:
          api: paddle.Tensor.maximum
          signature: (y, name=None)
        params:
          - torch: other
            paddle: y
caveats:
  - note:
      zh: 照搬 `x.max(1)[0]` 不报错，得到的却是第一行的最大值；`x` 只有两行时，连解包也不报错。只需要值时，可以写成 `x.amax(1)`。
      en: Copied unchanged, `x.max(1)[0]` raises nothing, but gives the largest value of the first row; if `x` has two rows, even unpacking works. For the values alone, write `x.amax(1)`.
    namesake: paddle.Tensor.max
    markdown: false
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = x.max(1)[0]
      paddle: result = x.max(1)[0]
    remedy: result = x.amax(1)
  - shared: extreme_passes_over_nan
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[1.0, math.nan, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = x.max(1).values
      paddle: result = paddle.compat.max(x, 1).values
  - shared: extreme_of_booleans
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[True, False, True], [False, False, True]])
      torch: result = x.max(1)
      paddle: result = paddle.compat.max(x, 1)
  - shared: integer_meets_float
    example:
      setup: x, n = torch.tensor([1.5, -2.0, 3.0]), torch.tensor([2, 1, 3])
      torch: result = x.max(n)
      paddle: result = paddle.compat.max(x, n)
alternatives:
  - api: paddle.Tensor.argmax
    note:
      zh: 只需要下标时使用。
      en: When only the indices are needed.
