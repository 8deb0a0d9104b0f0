api: torch.autograd.backward
description:
  zh: 从一组 Tensor 同时反向传播，把梯度累加到各叶子 Tensor 上。
  en: Backpropagates from several tensors at once, adding gradients to the leaves.
signature: (tensors, grad_tensors=None, retain_graph=None, create_graph=False, grad_variables=None, inputs=None, *, disallow_implicit_grad_accumulation=False)
paddle:
  api: paddle.autograd.backward
  signature: (tensors, grad_tensors=None, retain_graph=False, *, dump_backward_graph_path=None)
params:
  - torch: tensors
    paddle: tensors
    note:
      zh: 反向传播的起点。
      en: Where backpropagation starts.
  - torch: grad_tensors
    paddle: grad_tensors
    note:
      zh: 损失对每个起点的梯度，给出时照常传入；只有用了旧名 `grad_variables` 的调用要改名。
      en: The loss's gradient for each root; pass it on if given. Only a call that uses the old name, `grad_variables`, needs a change.
    convert: grad_tensors if grad_variables is None else grad_variables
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
  - torch: grad_variables
    action: rewrite
    note:
      zh: '`grad_tensors` 已弃用的旧名。'
      en: The deprecated former name of `grad_tensors`.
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
  - for: [grad_tensors, grad_variables]
    title:
      zh: 把旧名改为 `grad_tensors`
      en: Renaming to `grad_tensors`
    setup: |-
      x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      v = torch.tensor([1.0, 0.5, -2.0])
    torch: |-
      torch.autograd.backward([x * x, x * 3], grad_variables=[v, v])
      result = x.grad
    paddle: |-
      paddle.autograd.backward([x * x, x * 3], grad_tensors=[v, v])
      result = x.grad
  - for: [create_graph]
    note:
      zh: 改用 `paddle.grad`，它返回梯度而不写入 `x.grad`，所以 PyTorch 一侧最后把 `x.grad` 清空。
      en: Use `paddle.grad`, which returns the gradient instead of storing it in `x.grad`; hence PyTorch's half ends by clearing `x.grad`.
    setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      torch.autograd.backward((x**3).sum(), create_graph=True)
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
      torch.autograd.backward((x * w).sum(), inputs=[x])
      result = x.grad, w.grad
    paddle: |-
      (grad,) = paddle.grad((x * w).sum(), [x])
      x.grad = grad if x.grad is None else x.grad + grad
      result = x.grad, w.grad
  - title:
      zh: 带权重，并保留计算图
      en: With weights, and keeping the graph
    setup: |-
      x = torch.tensor([1.0, 2.0], requires_grad=True)
      weights = torch.tensor([0.5, 3.0])
    torch: |-
      y = x * x
      torch.autograd.backward([y], grad_tensors=[weights], retain_graph=True)
      y.sum().backward()
      result = x.grad
    paddle: |-
      y = x * x
      paddle.autograd.backward([y], grad_tensors=[weights], retain_graph=True)
      y.sum().backward()
      result = x.grad
