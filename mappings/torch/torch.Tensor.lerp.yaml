api: torch.Tensor.lerp
description:
  zh: 逐元素线性插值，即 `self + weight * (end - self)`。
  en: Element-wise linear interpolation, `self + weight * (end - self)`.
signature: (end, weight)
paddle:
  api: paddle.Tensor.lerp
  signature: (y, weight, name=None)
params:
  - torch: end
    paddle: y
    note:
      zh: 插值的终点，权重为 1 时得到它。
      en: The end point, which a weight of 1 gives.
  - torch: weight
    paddle: weight
    note:
      zh: 从起点走向终点的比例，可以是浮点数或 Tensor。
      en: How far to go from the start towards the end; a float or a tensor.
caveats:
  - shared: lerp_integer_weight
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0])
      torch: x.lerp(y, 1)
      paddle: x.lerp(y, 1)
  - shared: lerp_half
    when:
      device: cpu
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0], dtype=torch.bfloat16)
        y = torch.tensor([2.0, -3.0, 5.0], dtype=torch.bfloat16)
      torch: x.lerp(y, 0.25)
      paddle: x.lerp(y, 0.25)
  - shared: no_lerp_weight_gradient
    example:
      setup: |-
        x = torch.tensor([1.0, 4.0], requires_grad=True)
        end = torch.tensor([2.0, 9.0])
        weight = torch.tensor([0.1, 0.6], requires_grad=True)
      torch: |-
        x.lerp(end, weight).sum().backward()
        result = weight.grad
      paddle: |-
        x.lerp(end, weight).sum().backward()
        result = weight.grad
  - shared: lerp_infinity
    example:
      setup: x, y = torch.tensor([math.inf]), torch.tensor([1.0])
      torch: x.lerp(y, 0.5)
      paddle: x.lerp(y, 0.5)
