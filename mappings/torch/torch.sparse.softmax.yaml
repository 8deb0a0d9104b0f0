api: torch.sparse.softmax
description:
  zh: 对稀疏 Tensor 中已存储的元素做 softmax，其余位置不参与。
  en: Takes the softmax over a sparse tensor’s stored elements, leaving the other positions out.
signature: (input, dim, *, dtype=None)
paddle:
  api: paddle.sparse.nn.functional.softmax
  signature: (x, axis=-1, name=None)
recipe: paddle.sparse.nn.functional.softmax(input if dtype is None else paddle.sparse.cast(input, value_dtype=dtype), dim)
params:
  - torch: input
    paddle: x
    note:
      zh: 存放各个得分的稀疏 Tensor。
      en: The sparse tensor of scores.
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪一维归一化。
      en: The dimension to normalise along.
  - torch: dtype
    action: rewrite
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse()
      result = torch.sparse.softmax(s, dim=0).to_dense()
    paddle: |-
      s = x.to_sparse_coo(2)
      result = paddle.sparse.nn.functional.softmax(s, axis=0).to_dense()
  - for: [dtype]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse()
      result = torch.sparse.softmax(s, 1, dtype=torch.float64).to_dense()
    paddle: |-
      s = x.to_sparse_coo(2)
      s = paddle.sparse.cast(s, value_dtype='float64')
      result = paddle.sparse.nn.functional.softmax(s, 1).to_dense()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
