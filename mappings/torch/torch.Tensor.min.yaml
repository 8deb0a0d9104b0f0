api: torch.Tensor.min
description:
  zh: 沿一个维度求最小值及其下标。
  en: The smallest values along a dimension, with their indices.
signature: (dim, keepdim=False)
paddle:
  api: paddle.compat.min
  signature: (input, dim, keepdim=False, *, out=None)
prose:
  zh: 给出 `dim` 时需改写为 `paddle.compat.min(x, dim)`。Paddle 的同名方法不返回下标，也不接受 `dim=`；照搬 `x.min(1)[0]` 不报错，得到的却只是第一行的最小值。
  en: Given a dimension, write `paddle.compat.min(x, dim)`. Paddle's method of this name returns no indices and rejects `dim=`; a copied `x.min(1)[0]` raises nothing, but gives only the smallest value of the first row.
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
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = x.min(dim=1)
    paddle: result = paddle.compat.min(x, dim=1)
  - title:
      zh: 只需要值
      en: When only the values are needed
    note:
      zh: 并列时梯度不同：PyTorch 的写法只传给一个元素，Paddle 的写法在并列元素间均分。
      en: 'Gradients differ in a tie: the PyTorch form sends it to one element, the Paddle form shares it out.'
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = x.min(1)[0]
    paddle: result = x.amin(1)
older:
  - recipe: min_like_torch(self, dim, keepdim)
overloads:
  - signature: ()
    paddle:
      api: paddle.Tensor.min
      signature: (axis=None, keepdim=False, name=None)
    prose:
      zh: 在全部元素中求最小值，`x.min()` 无需改动。
      en: The smallest of all elements; `x.min()` needs no change.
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
    paddle:
      api: paddle.compat.min
      signature: (input, other, *, out=None)
    prose:
      zh: 两个 Tensor 逐元素取较小值，要改用 `paddle.compat.min`。
      en: The smaller of two tensors, element by element, for which Paddle has `paddle.compat.min`.
    params:
      - torch: other
        paddle: other
        note:
          zh: 逐元素与之比较的另一个 Tensor，可以广播。
          en: The tensor to compare with element by element; it is broadcast.
      - paddle: out
    examples:
      - setup: x, y = torch.tensor([1.0, 5.0, 3.0]), torch.tensor([2.0, 4.0, 3.0])
        torch: result = x.min(y)
        paddle: result = paddle.compat.min(x, y)
    older:
      - paddle:
          api: paddle.Tensor.minimum
          signature: (y, name=None)
        params:
          - torch: other
            paddle: y
caveats:
  - note:
      zh: 照搬 `x.min(1)[0]` 不报错，得到的却是第一行的最小值；只有两行时，连解包也不报错。这种只取值的写法，可以改为 `x.amin(1)`。
      en: Carried over, `x.min(1)[0]` raises nothing but gives the smallest value of the first row; with two rows, even unpacking works. Where only the values are taken like this, `x.amin(1)` will do.
    namesake: paddle.Tensor.min
    markdown: false
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = x.min(1)[0]
      paddle: result = x.min(1)[0]
    remedy: result = x.amin(1)
  - shared: extreme_passes_over_nan
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[1.0, math.nan, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = x.min(1).values
      paddle: result = paddle.compat.min(x, 1).values
  - shared: extreme_of_booleans
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[True, False, True], [False, False, True]])
      torch: result = x.min(1)
      paddle: result = paddle.compat.min(x, 1)
  - shared: integer_meets_float
    example:
      setup: x, n = torch.tensor([1.5, -2.0, 3.0]), torch.tensor([2, 1, 3])
      torch: result = x.min(n)
      paddle: result = paddle.compat.min(x, n)
alternatives:
  - api: paddle.Tensor.argmin
    note:
      zh: 只返回下标，对应 `x.min(dim).indices`。
      en: Returns only the indices, as `x.min(dim).indices` does.
