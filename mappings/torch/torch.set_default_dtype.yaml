api: torch.set_default_dtype
description:
  zh: 设置全局默认的浮点类型。
  en: Sets the global default floating type.
signature: (d)
paddle:
  api: paddle.set_default_dtype
  signature: (d)
params:
  - torch: d
    paddle: d
    note:
      zh: 之后新建的浮点 Tensor 和层参数采用的类型。
      en: The dtype of floating tensors and layer parameters created from now on.
examples:
  - torch: |-
      torch.set_default_dtype(torch.float64)
      result = torch.tensor([0.1, 0.2])
    paddle: |-
      paddle.set_default_dtype(paddle.float64)
      result = paddle.tensor([0.1, 0.2])
caveats:
  - note:
      zh: 整数 Tensor 相除时，PyTorch 的结果随默认类型改变，Paddle 仍是 float32。
      en: Dividing an integer tensor follows the default dtype in PyTorch, but stays float32 in Paddle.
    if: d != torch.float32
    inputs: [integer]
    example:
      setup: x = torch.tensor([1, 2, 3])
      torch: |-
        torch.set_default_dtype(torch.float64)
        result = x / 2
      paddle: |-
        paddle.set_default_dtype(paddle.float64)
        result = x / 2
    remedy: |-
      paddle.set_default_dtype(paddle.float64)
      result = x.astype(paddle.get_default_dtype()) / 2
