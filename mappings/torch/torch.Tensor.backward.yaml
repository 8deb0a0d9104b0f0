api: torch.Tensor.backward
description:
  zh: 从该 Tensor 反向传播，把梯度累加到各叶子 Tensor 的 `grad` 上。
  en: Backpropagates from this tensor, adding gradients to the `grad` of each leaf.
signature: (gradient=None, retain_graph=None, create_graph=False, inputs=None, *, disallow_implicit_grad_accumulation=False)
paddle:
  api: paddle.Tensor.backward
  signature: (grad_tensor=None, retain_graph=False, *, dump_backward_graph_path=None)
params:
  - torch: gradient
    paddle: grad_tensor
    note:
      zh: 损失对该 Tensor 的梯度；标量可以省略。
      en: The gradient of the loss with respect to this tensor; optional for a scalar.
  - torch: retain_graph
    paddle: retain_graph
    same_default: true
    note:
      zh: 求导之后是否保留计算图，以便再次求导。
      en: Whether to keep the graph so that it can be differentiated again.
  - torch: create_graph
    action: rewrite
    note:
      zh: 是否记录求导过程本身，以便求高阶导数。
      en: Whether to record the differentiation itself, for higher derivatives.
  - torch: inputs
    action: rewrite
    note:
      zh: 只把梯度累加到这些 Tensor 上。
      en: Accumulate gradients into these tensors only.
  - torch: disallow_implicit_grad_accumulation
  - paddle: dump_backward_graph_path
    note:
      zh: 把反向图写到这个目录，供调试使用。
      en: A folder to write the backward graph to, for debugging.
examples:
  - for: [gradient]
    setup: |-
      x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      v = torch.tensor([1.0, 0.5, -2.0])
    torch: |-
      (x * x).backward(gradient=v)
      result = x.grad
    paddle: |-
      (x * x).backward(grad_tensor=v)
      result = x.grad
  - for: [retain_graph]
    setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      loss = (x * x).sum()
      loss.backward(retain_graph=True)
      loss.backward()
      result = x.grad
    paddle: |-
      loss = (x * x).sum()
      loss.backward(retain_graph=True)
      loss.backward()
      result = x.grad
  - for: [create_graph]
    note:
      zh: 改用 `paddle.grad`，它返回梯度而不写入 `x.grad`，所以 PyTorch 一侧最后把 `x.grad` 清空。
      en: Use `paddle.grad`, which returns the gradient instead of storing it in `x.grad`; hence PyTorch's half ends by clearing `x.grad`.
    setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      (x**3).sum().backward(create_graph=True)
      result = torch.autograd.grad(x.grad.sum(), x)[0]
      x.grad = None
    paddle: |-
      (grad,) = paddle.grad((x**3).sum(), x, create_graph=True)
      result = paddle.grad(grad.sum(), x)[0]
  - for: [inputs]
    setup: |-
      x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      w = torch.tensor([4.0, 5.0, 6.0], requires_grad=True)
    torch: |-
      (x * w).sum().backward(inputs=[x])
      result = x.grad, w.grad
    paddle: |-
      (grad,) = paddle.grad((x * w).sum(), [x])
      x.grad = grad if x.grad is None else x.grad + grad
      result = x.grad, w.grad
caveats:
  - note:
      zh: 对非标量调用且不传梯度时，PyTorch 报错，Paddle 则按求和处理；漏写的 `mean()` 因此不会被发现。请确认损失已归约成标量。
      en: On a non-scalar with no gradient given, PyTorch raises and Paddle differentiates the sum, so a forgotten `mean()` goes unnoticed. Make sure that the loss is a scalar.
    if: gradient is None and input.numel() > 1
    inputs: [gradient]
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      torch: |-
        (x * x).backward()
        result = x.grad
      paddle: |-
        (x * x).backward()
        result = x.grad
  - note:
      zh: 损失不需要梯度时（例如中途被 `detach`），PyTorch 报错，Paddle 什么也不做，模型也就不会学习。可以先检查 `loss.stop_gradient` 是否为 `False`。
      en: If the loss needs no gradient, say after a stray `detach`, PyTorch raises, but Paddle does nothing, and the model does not learn. Check first that `loss.stop_gradient` is `False`.
    if: not input.requires_grad
    inputs: [gradient]
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      torch: |-
        x.detach().sum().backward()
        result = x.grad
      paddle: |-
        x.detach().sum().backward()
        result = x.grad
