api: torch.autograd.grad
description:
  zh: 求输出对输入的梯度并直接返回，不写入 `grad`。
  en: Returns the gradients of outputs with respect to inputs, leaving `grad` alone.
signature: (outputs, inputs, grad_outputs=None, retain_graph=None, create_graph=False, only_inputs=True, allow_unused=None, is_grads_batched=False, materialize_grads=False, *, disallow_implicit_grad_accumulation=False)
paddle:
  api: paddle.grad
  signature: (outputs, inputs, grad_outputs=None, retain_graph=None, create_graph=False, only_inputs=True, allow_unused=False, no_grad_vars=None, *, dump_backward_graph_path=None)
params:
  - torch: outputs
    paddle: outputs
    note:
      zh: 被求导的 Tensor。
      en: The tensors to differentiate.
  - torch: inputs
    paddle: inputs
    note:
      zh: 对这些 Tensor 求导。
      en: The tensors to differentiate with respect to.
  - torch: grad_outputs
    paddle: grad_outputs
    note:
      zh: 损失对每个输出的梯度。
      en: The gradient of the loss with respect to each output.
  - torch: retain_graph
    paddle: retain_graph
    note:
      zh: 求导之后是否保留计算图，以便再次求导。
      en: Whether to keep the graph so that it can be differentiated again.
  - torch: create_graph
    paddle: create_graph
    note:
      zh: 是否记录求导过程本身，以便求高阶导数。
      en: Whether to record the differentiation itself, for higher derivatives.
  - torch: only_inputs
    paddle: only_inputs
    note:
      zh: 已弃用，保持为 `True`。
      en: Deprecated; leave it `True`.
  - torch: allow_unused
    paddle: allow_unused
    same_default: true
    note:
      zh: 输入没有参与计算时，是否返回 `None` 而不报错。
      en: Whether an unused input gives `None` rather than an error.
  - torch: is_grads_batched
    action: rewrite
    note:
      zh: 是否把 `grad_outputs` 的第 0 维当作一批向量，逐个求导。
      en: Whether dimension 0 of `grad_outputs` is a batch of vectors, each differentiated in turn.
  - torch: materialize_grads
    action: rewrite
    note:
      zh: 是否用全零 Tensor 表示未使用输入的梯度。
      en: Whether an unused input gets zeros as its gradient.
  - torch: disallow_implicit_grad_accumulation
  - paddle: no_grad_vars
    note:
      zh: 求导时视为常量的 Tensor。
      en: Tensors to treat as constants.
  - paddle: dump_backward_graph_path
    note:
      zh: 把反向图写到这个目录，供调试使用。
      en: A folder to write the backward graph to, for debugging.
returns:
  note:
    zh: PyTorch 返回元组，Paddle 返回列表，解包和下标的写法相同。
    en: PyTorch returns a tuple and Paddle a list; both unpack and index alike.
examples:
  - title:
      zh: 梯度惩罚
      en: A gradient penalty
    setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      (grad,) = torch.autograd.grad((x**3).sum(), x, create_graph=True)
      (grad * grad).sum().backward()
      result = x.grad
    paddle: |-
      (grad,) = paddle.grad((x**3).sum(), x, create_graph=True)
      (grad * grad).sum().backward()
      result = x.grad
  - for: [is_grads_batched]
    setup: |-
      x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      vectors = torch.eye(3)
    torch: result = torch.autograd.grad(x * x, x, vectors, is_grads_batched=True)[0]
    paddle: |-
      y = x * x
      result = paddle.stack([paddle.grad(y, x, v, retain_graph=True)[0] for v in vectors])
  - for: [materialize_grads]
    setup: |-
      x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      w = torch.tensor([4.0, 5.0, 6.0], requires_grad=True)
    torch: result = torch.autograd.grad(x.sum(), [x, w], materialize_grads=True)
    paddle: |-
      grads = paddle.grad(x.sum(), [x, w], allow_unused=True)
      result = [paddle.zeros_like(t) if g is None else g for t, g in zip([x, w], grads)]
  - title:
      zh: 保留计算图，允许未用到的输入
      en: Keeping the graph, with an unused input
    setup: |-
      x = torch.tensor([1.0, 2.0], requires_grad=True)
      unused = torch.ones(1, requires_grad=True)
    torch: |-
      y = (x * x).sum()
      result = list(torch.autograd.grad(y, [x, unused], retain_graph=True, allow_unused=True))
    paddle: |-
      y = (x * x).sum()
      result = paddle.grad(y, [x, unused], retain_graph=True, allow_unused=True)
caveats:
  - note:
      zh: 用 `create_graph=True` 求高阶导数时，`gelu`、`softmax`、`layer_norm`、`cumsum`、`erf`、`norm` 等算子在 Paddle 中没有二阶导数，会报错；可以用基本运算把它们写出来。
      en: For higher derivatives with `create_graph=True`, some Paddle operators have no second derivative and raise an error, among them `gelu`, `softmax`, `layer_norm`, `cumsum`, `erf` and `norm`; write them out in basic operations.
    if: create_graph
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      torch: |-
        (grad,) = torch.autograd.grad(F.softmax(x, -1)[0], x, create_graph=True)
        (grad * grad).sum().backward()
        result = x.grad
      paddle: |-
        (grad,) = paddle.grad(F.softmax(x, -1)[0], x, create_graph=True)
        (grad * grad).sum().backward()
        result = x.grad
    remedy: |-
      e = paddle.exp(x - x.max().detach())
      (grad,) = paddle.grad((e / e.sum())[0], x, create_graph=True)
      (grad * grad).sum().backward()
      result = x.grad
  - note:
      zh: 叶子 Tensor 上的钩子在 `paddle.grad` 中不起作用，返回的是未经钩子修改的梯度；`backward()` 不受影响。请把钩子注册在它的 `clone()` 上，并用这个副本参与计算。
      en: A hook on a leaf has no effect in `paddle.grad`, which returns the gradient as it was before the hook. `backward()` is not affected. Register the hook on a `clone()` of the leaf, and compute with that copy.
    inputs: [gradient]
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      torch: |-
        x.register_hook(lambda grad: grad * 2)
        result = torch.autograd.grad((x * x).sum(), x)[0]
      paddle: |-
        x.register_hook(lambda grad: grad * 2)
        result = paddle.grad((x * x).sum(), x)[0]
    remedy: |-
      y = x.clone()
      y.register_hook(lambda grad: grad * 2)
      result = paddle.grad((y * y).sum(), x)[0]
