api: torch.lerp
description:
  zh: 逐元素线性插值，即 `input + weight * (end - input)`。
  en: Element-wise linear interpolation, `input + weight * (end - input)`.
signature: (input, end, weight, *, out=None)
paddle:
  api: paddle.lerp
  signature: (x, y, weight, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 插值的起点，权重为 0 时得到它。
      en: The starting point, which a weight of 0 gives.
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
  - torch: out
examples:
  - for: [out]
    setup: |-
      x, y = torch.zeros(3), torch.tensor([2.0, 4.0, 6.0])
      out = torch.zeros(3)
    torch: torch.lerp(x, y, 0.25, out=out)
    paddle: paddle.assign(paddle.lerp(x, y, 0.25), out)
  - title:
      zh: 在 CPU 上对 bfloat16 插值
      en: Interpolating bfloat16 on a CPU
    setup: x, y = torch.zeros(3).bfloat16(), torch.tensor([2.0, 4.0, 6.0]).bfloat16()
    torch: result = torch.lerp(x, y, 0.25)
    paddle: result = paddle.lerp(x.astype('float32'), y.astype('float32'), 0.25).astype('bfloat16')
caveats:
  - shared: lerp_half
    when:
      device: cpu
    example:
      setup: x = torch.ones(2).bfloat16()
      torch: torch.lerp(x, x, 0.5)
      paddle: paddle.lerp(x, x, 0.5)
  - shared: lerp_integer_weight
    example:
      setup: x, y = torch.zeros(2), torch.ones(2)
      torch: torch.lerp(x, y, 1)
      paddle: paddle.lerp(x, y, 1)
  - shared: no_lerp_weight_gradient
    example:
      setup: |-
        x = torch.tensor([1.0, 4.0], requires_grad=True)
        end = torch.tensor([2.0, 9.0])
        weight = torch.tensor([0.1, 0.6], requires_grad=True)
      torch: |-
        torch.lerp(x, end, weight).sum().backward()
        result = weight.grad
      paddle: |-
        paddle.lerp(x, end, weight).sum().backward()
        result = weight.grad
  - shared: lerp_infinity
    example:
      setup: x, y = torch.tensor([math.inf]), torch.tensor([1.0])
      torch: torch.lerp(x, y, 0.5)
      paddle: paddle.lerp(x, y, 0.5)
