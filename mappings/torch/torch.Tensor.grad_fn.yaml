api: torch.Tensor.grad_fn
description:
  zh: 反向图中产生这个 Tensor 的节点；叶子节点为 `None`。
  en: The node of the backward graph that made the tensor; `None` for a leaf.
paddle:
  api: paddle.Tensor.grad_fn
examples:
  - setup: x = torch.tensor([1.5, -2.0], requires_grad=True)
    torch: result = (x * 2).grad_fn is None, x.detach().grad_fn is None
    paddle: result = (x * 2).grad_fn is None, x.detach().grad_fn is None
caveats:
  - note:
      zh: 对需要梯度的叶子 Tensor，PyTorch 得到 `None`，Paddle 却得到一个节点。改用 `is_leaf` 判断。
      en: For a leaf that needs a gradient, PyTorch gives `None` but Paddle a node. Test `is_leaf` instead.
    if: self.is_leaf
    example:
      setup: x = torch.tensor([1.5, -2.0], requires_grad=True)
      torch: result = x.grad_fn is None
      paddle: result = x.grad_fn is None
    remedy: result = x.is_leaf
