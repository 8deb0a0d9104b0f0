api: torch.nn.utils.clip_grad_norm_
description:
  zh: 按比例就地缩小全部梯度，使它们的总范数不超过上限，并返回裁剪前的总范数。
  en: Scales all gradients down in place so that their total norm is within a limit, and returns the norm before clipping.
signature: (parameters, max_norm, norm_type=2.0, error_if_nonfinite=False, foreach=None)
paddle:
  api: paddle.nn.utils.clip_grad_norm_
  signature: (parameters, max_norm, norm_type=2.0, error_if_nonfinite=False)
params:
  - torch: parameters
    paddle: parameters
    note:
      zh: 梯度要被裁剪的一个或一组参数。
      en: The parameter or parameters whose gradients are clipped.
  - torch: max_norm
    paddle: max_norm
    note:
      zh: 总范数的上限。
      en: The limit on the total norm.
  - torch: norm_type
    paddle: norm_type
    note:
      zh: 范数的阶数。
      en: The order of the norm.
  - torch: error_if_nonfinite
    paddle: error_if_nonfinite
    note:
      zh: 总范数是 inf 或 NaN 时是否报错。
      en: Whether a total norm of inf or NaN raises an error.
  - torch: foreach
    action: drop
    note:
      zh: 是否把多个梯度合在一起处理，只影响速度。
      en: Whether to handle many gradients at once; this affects only speed.
examples:
  - setup: |-
      w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      b = torch.nn.Parameter(torch.tensor([0.5]))
    torch: |-
      ((w + b) ** 2).sum().backward()
      norm = torch.nn.utils.clip_grad_norm_([w, b], max_norm=1.0)
      result = norm, w.grad, b.grad
    paddle: |-
      ((w + b) ** 2).sum().backward()
      norm = paddle.nn.utils.clip_grad_norm_([w, b], max_norm=1.0)
      result = norm, w.grad, b.grad
  - title:
      zh: 同时检查梯度是否有限
      en: Checking that the gradients are finite too
    setup: w = torch.nn.Parameter(torch.tensor([3.0, -4.0]))
    torch: |-
      (w**2).sum().backward()
      torch.nn.utils.clip_grad_norm_([w], 1.0, error_if_nonfinite=True)
      result = w.grad
    paddle: |-
      (w**2).sum().backward()
      paddle.nn.utils.clip_grad_norm_([w], 1.0, error_if_nonfinite=True)
      result = w.grad
caveats:
  - note:
      zh: 传入生成器、`filter` 或 `itertools.chain` 时，Paddle 照常返回范数，却完全没有裁剪梯度。
      en: Given a generator, a `filter` or an `itertools.chain`, Paddle returns the norm as usual but clips nothing.
    if: not isinstance(parameters, (list, tuple, torch.Tensor)) and getattr(parameters, '__name__', '') != 'parameters'
    signs: [filter, chain, <genexpr>]
    example:
      setup: |-
        w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
        b = torch.nn.Parameter(torch.tensor([0.5]))
      torch: |-
        ((w + b) ** 2).sum().backward()
        norm = torch.nn.utils.clip_grad_norm_((p for p in [w, b]), 1.0)
        result = norm, w.grad, b.grad
      paddle: |-
        ((w + b) ** 2).sum().backward()
        norm = paddle.nn.utils.clip_grad_norm_((p for p in [w, b]), 1.0)
        result = norm, w.grad, b.grad
    fix: {arguments: {parameters: list(parameters)}}
  - note:
      zh: '`norm_type` 不是 0、1、2 或无穷时，Paddle 会报错。'
      en: With a `norm_type` other than 0, 1, 2 or infinity, Paddle raises.
    if: norm_type not in (0, 1, 2, float('inf'), 'inf')
    example:
      setup: |-
        w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
        b = torch.nn.Parameter(torch.tensor([0.5]))
      torch: |-
        ((w + b) ** 2).sum().backward()
        norm = torch.nn.utils.clip_grad_norm_([w, b], 1.0, norm_type=3)
        result = norm, w.grad, b.grad
      paddle: |-
        ((w + b) ** 2).sum().backward()
        norm = paddle.nn.utils.clip_grad_norm_([w, b], 1.0, norm_type=3)
        result = norm, w.grad, b.grad
    fix: {call: clip_grads_by_any_norm}
alternatives:
  - api: paddle.nn.ClipGradByGlobalNorm
    note:
      zh: 作为优化器的 `grad_clip`，在每次更新时按 2 范数自动裁剪。
      en: As an optimiser's `grad_clip`, it clips by the 2-norm at every update.
