api: torch.Tensor.lerp_
description:
  zh: 逐元素线性插值，即 `self + weight * (end - self)`；结果写回原 Tensor。
  en: Element-wise linear interpolation, `self + weight * (end - self)`; the result is written in place.
signature: (end, weight)
paddle:
  api: paddle.Tensor.lerp_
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
      torch: x.lerp_(y, 1)
      paddle: x.lerp_(y, 1)
  - shared: lerp_half
    when:
      device: cpu
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0], dtype=torch.bfloat16)
        y = torch.tensor([2.0, -3.0, 5.0], dtype=torch.bfloat16)
      torch: x.lerp_(y, 0.25)
      paddle: x.lerp_(y, 0.25)
    fix:
      arguments:
        input: input.clone()
      call: lerp_by_formula
      result: paddle.assign(result, input)
  - shared: no_lerp_weight_gradient
    example:
      setup: |-
        x = torch.tensor([1.0, 4.0], requires_grad=True)
        end = torch.tensor([2.0, 9.0])
        weight = torch.tensor([0.1, 0.6], requires_grad=True)
      torch: |-
        x.clone().lerp_(end, weight).sum().backward()
        result = weight.grad
      paddle: |-
        x.clone().lerp_(end, weight).sum().backward()
        result = weight.grad
    fix:
      arguments:
        input: input.clone()
      call: lerp_by_formula
      result: paddle.assign(result, input)
  - shared: lerp_infinity
    example:
      setup: x, y = torch.tensor([math.inf]), torch.tensor([1.0])
      torch: x.lerp_(y, 0.5)
      paddle: x.lerp_(y, 0.5)
  - note:
      zh: Tensor 是 0 维的、`weight` 是 Python 数值时，Paddle 把它的形状变成 `[1]`。
      en: With 0-d tensors and a Python number as `weight`, Paddle changes the shape to `[1]`.
    if: input.ndim == 0 and not torch.is_tensor(weight)
    inputs: [0-d]
    example:
      setup: x, y = torch.tensor(1.0), torch.tensor(3.0)
      torch: x.lerp_(y, 0.5)
      paddle: x.lerp_(y, 0.5)
    fix:
      arguments:
        weight: paddle.to_tensor(weight, input.dtype)
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(end) and end.requires_grad)
    example:
      setup: |-
        w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
        k = torch.tensor([2.0, 3.0])
      torch: |-
        x = w * 1
        x[1:3].lerp_(k, 0.25)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].lerp_(k, 0.25)
        x.sum().backward()
        result = w.grad
