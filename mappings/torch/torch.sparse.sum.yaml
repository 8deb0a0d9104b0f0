api: torch.sparse.sum
description:
  zh: 对稀疏 Tensor 求和。
  en: Sums a sparse tensor.
signature: (input, dim=None, dtype=None)
paddle:
  api: paddle.sparse.sum
  signature: (x, axis=None, dtype=None, keepdim=False, name=None)
recipe: paddle.sparse.sum(input, dtype=dtype).to_dense().squeeze() if dim is None else paddle.sparse.sum(input, dim, dtype)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求和的稀疏 Tensor。
      en: The sparse tensor to sum.
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪些维度求和，不指定时对全部元素求和。
      en: The dimensions to sum over; all elements if left out.
  - torch: dtype
    paddle: dtype
  - paddle: keepdim
    note:
      zh: 是否把被求和的维度保留为长度 1。
      en: Whether to keep the summed dimension with length 1.
returns:
  action: rewrite
  note:
    zh: 对全部元素求和时，PyTorch 返回 0 维的稠密 Tensor，Paddle 返回形状为 `[1]` 的稀疏 Tensor。
    en: Summing everything gives a dense 0-d tensor in PyTorch, and a sparse one of shape `[1]` in Paddle.
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse()
      result = torch.sparse.sum(s, dim=1).to_dense()
    paddle: |-
      s = x.to_sparse_coo(2)
      result = paddle.sparse.sum(s, axis=1).to_dense()
  - for: [returns]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse()
      result = torch.sparse.sum(s)
    paddle: |-
      s = x.to_sparse_coo(2)
      result = paddle.sparse.sum(s).to_dense().squeeze()
  - title:
      zh: 沿多个维度求和
      en: Summing over several dimensions
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse()
      result = torch.sparse.sum(s, [0, 1])
    paddle: |-
      s = x.to_sparse_coo(2)
      result = s.coalesce().to_dense().sum([0, 1])
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
caveats:
  - note:
      zh: 传入多个维度时，Paddle 只沿第一个求和，而且不报错。先用 `coalesce().to_dense()` 转成稠密 Tensor，再求和。
      en: Given several dimensions, Paddle sums over only the first, with no error. Make the tensor dense with `coalesce().to_dense()`, then sum it.
    if: isinstance(dim, (list, tuple)) and len(dim) > 1
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: |-
        s = x.to_sparse()
        result = torch.sparse.sum(s, [0, 1]).to_dense()
      paddle: |-
        s = x.to_sparse_coo(2)
        result = paddle.sparse.sum(s, [0, 1]).to_dense()
    remedy: result = x.to_sparse_coo(2).coalesce().to_dense().sum([0, 1])
