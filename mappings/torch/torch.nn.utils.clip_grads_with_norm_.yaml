api: torch.nn.utils.clip_grads_with_norm_
description:
  zh: 按已经算好的总范数缩小梯度。
  en: Scales gradients down by a total norm that is already known.
signature: (parameters, max_norm, total_norm, foreach=None)
recipe: clip_grads_by_total_norm(parameters, max_norm, total_norm)
examples:
  - note:
      zh: 把各个梯度乘以 `max_norm / (total_norm + 1e-6)`，这个倍数最大取 1。
      en: Multiply each gradient by `max_norm / (total_norm + 1e-6)`, capped at 1.
    setup: w = torch.nn.Parameter(torch.tensor([3.0, 4.0]))
    torch: |-
      (w * w).sum().backward()
      torch.nn.utils.clip_grads_with_norm_([w], 1.0, w.grad.norm())
      result = w.grad
    paddle: |-
      (w * w).sum().backward()
      factor = (1.0 / (w.grad.norm() + 1e-6)).clip(max=1.0)
      with paddle.no_grad():
          for parameter in [w]:
              parameter.grad.multiply_(factor)
      result = w.grad
