api: torch.Tensor.is_leaf
description:
  zh: Tensor 是否为计算图的叶子，即不是由被记录的运算得到的。
  en: Whether the tensor is a leaf of the graph, that is, not the result of a recorded operation.
paddle:
  api: paddle.Tensor.is_leaf
examples:
  - setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: result = x.is_leaf, (x * 2).is_leaf, x.detach().is_leaf
    paddle: result = x.is_leaf, (x * 2).is_leaf, x.detach().is_leaf
