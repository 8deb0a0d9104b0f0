api: torch.Tensor.to_dense
description:
  zh: 把稀疏 Tensor 转成稠密形式。
  en: Turns a sparse tensor into a dense one.
signature: (dtype=None, *, masked_grad=True)
paddle:
  api: paddle.Tensor.to_dense
  signature: ()
params:
  - torch: dtype
    action: unsupported
    note:
      zh: 结果的数据类型，只用于 MKL-DNN 排布的 Tensor；稀疏 Tensor 不接受它。
      en: The dtype of the result, only for MKL-DNN tensors; sparse tensors reject it.
  - torch: masked_grad
    action: unsupported
    note:
      zh: 反向传播时是否只保留已存储位置上的梯度。
      en: Whether the backward pass keeps gradients only at stored positions.
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse()
      result = s.to_dense()
    paddle: |-
      s = x.to_sparse_coo(2)
      result = s.to_dense()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
caveats:
  - note:
      zh: 下标有重复时，PyTorch 转成稠密形式会把它们的值相加，Paddle 只留下其中一个。要先调用 `coalesce`。
      en: Where indices repeat, PyTorch sums their values on going dense, and Paddle keeps only one. Call `coalesce` first.
    inputs: [tied]
    markdown: true
    example:
      torch: |-
        s = torch.sparse_coo_tensor([[0, 0, 1]], [1.0, 2.0, 4.0], (3,))
        result = s.to_dense()
      paddle: |-
        s = paddle.sparse.sparse_coo_tensor([[0, 0, 1]], [1.0, 2.0, 4.0], (3,))
        result = s.to_dense()
    remedy: |-
      s = paddle.sparse.sparse_coo_tensor([[0, 0, 1]], [1.0, 2.0, 4.0], (3,))
      result = s.coalesce().to_dense()
  - note:
      zh: 对稠密 Tensor 调用时，Paddle 会报错，PyTorch 则原样返回；先用 `is_sparse()` 判断。
      en: On a dense tensor, which PyTorch returns as it is, Paddle raises; test with `is_sparse()` first.
    if: not self.is_sparse
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = x.to_dense()
      paddle: result = x.to_dense()
    remedy: result = x.to_dense() if x.is_sparse() else x
