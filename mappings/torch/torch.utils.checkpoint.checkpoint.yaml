api: torch.utils.checkpoint.checkpoint
description:
  zh: 前向时不保存中间结果，反向时重新计算，以时间换内存。
  en: Trades time for memory by recomputing a function's intermediate results in the backward pass.
signature: (function, *args, use_reentrant=None, context_fn=noop_context_fn, determinism_check='default', debug=False, early_stop=True, **kwargs)
headline: [use_reentrant]
paddle:
  api: paddle.distributed.fleet.utils.recompute
  signature: (function, *args, **kwargs)
recipe: paddle.distributed.fleet.utils.recompute(function, *args, use_reentrant=True if use_reentrant is None else use_reentrant)
params:
  - torch: function
    paddle: function
    note:
      zh: 反向时要重新执行的那段前向计算。
      en: The part of the forward pass to run again.
  - torch: args
    paddle: args
    note:
      zh: 传给 `function` 的位置参数。
      en: Positional arguments for `function`.
  - torch: use_reentrant
    action: rewrite
    note:
      zh: 为 `True` 时用可重入的实现，它要求至少一个输入需要梯度；为 `False` 时没有这个要求。转写时经 `**kwargs` 传入。
      en: '`True` picks the reentrant implementation, which needs an input that requires a gradient; `False` does not. Pass it through `**kwargs`.'
  - torch: context_fn
    action: unsupported
    note:
      zh: 返回两个上下文，分别包住前向计算和重算。
      en: Returns two contexts, for the forward pass and the recomputation.
  - torch: determinism_check
    action: drop
    note:
      zh: 如何检查重算结果与原来一致。
      en: How to check that the recomputation matches.
  - torch: debug
    action: drop
    note:
      zh: 报错时是否附上算子的执行记录。
      en: Whether errors include a trace of the operators.
  - torch: early_stop
    action: drop
    note:
      zh: 所需的中间结果齐全后，是否提前结束重算。
      en: Whether to stop recomputing once the needed results exist.
  - torch: kwargs
    paddle: kwargs
    note:
      zh: 传给 `function` 的关键字参数。
      en: Keyword arguments for `function`.
examples:
  - setup: |-
      x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      w = torch.tensor([0.1, 0.2, 0.3], requires_grad=True)
    torch: |-
      from torch.utils.checkpoint import checkpoint

      y = checkpoint(lambda t: torch.tanh(t * w), x, use_reentrant=True)
      (y + w).sum().backward()
      result = x.grad, w.grad
    paddle: |-
      from paddle.distributed.fleet.utils import recompute

      y = recompute(lambda t: paddle.tanh(t * w), x)
      (y + w).sum().backward()
      result = x.grad, w.grad
  - for: [use_reentrant]
    title:
      zh: 作为关键字参数传入
      en: Pass it as a keyword
    setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      from torch.utils.checkpoint import checkpoint

      result = checkpoint(torch.tanh, x, use_reentrant=False)
    paddle: |-
      from paddle.distributed.fleet.utils import recompute

      result = recompute(paddle.tanh, x, use_reentrant=False)
  - for: [use_reentrant]
    setup: |-
      x = torch.tensor([1.0, 2.0, 3.0])
      w = torch.tensor([0.1, 0.2, 0.3], requires_grad=True)
    torch: |-
      from torch.utils.checkpoint import checkpoint

      y = checkpoint(lambda t: torch.tanh(t * w), x, use_reentrant=False)
      (y + w).sum().backward()
      result = w.grad
    paddle: |-
      from paddle.distributed.fleet.utils import recompute

      y = recompute(lambda t: paddle.tanh(t * w), x, use_reentrant=False)
      (y + w).sum().backward()
      result = w.grad
    title:
      zh: 只有函数内部的参数需要梯度
      en: Only a parameter inside the function needs a gradient
caveats:
  - note:
      zh: 删去 `use_reentrant=False` 时，Paddle 按 `True` 处理：若没有输入需要梯度，函数内部的参数也得不到梯度。请保留它。
      en: 'Without `use_reentrant=False`, Paddle takes it as `True`: if no input needs a gradient, the parameters inside the function get none either. Keep it.'
    if: use_reentrant == False
    inputs: [gradient]
    example:
      setup: |-
        x = torch.tensor([1.0, 2.0, 3.0])
        w = torch.tensor([0.1, 0.2, 0.3], requires_grad=True)
      torch: |-
        from torch.utils.checkpoint import checkpoint

        y = checkpoint(lambda t: torch.tanh(t * w), x, use_reentrant=False)
        (y + w).sum().backward()
        result = w.grad
      paddle: |-
        from paddle.distributed.fleet.utils import recompute

        y = recompute(lambda t: paddle.tanh(t * w), x)
        (y + w).sum().backward()
        result = w.grad
    avoided: true
