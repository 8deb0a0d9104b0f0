api: torch.nn.LazyLinear
description:
  zh: 到第一次前向时才根据输入确定 `in_features` 的全连接层。
  en: A fully connected layer that takes `in_features` from its first input.
signature: (out_features, bias=True, device=None, dtype=None)
examples:
  - note:
      zh: Paddle 不会推断形状，要把输入最后一维的长度作为第一个参数，其余参数不变。拿不准时，在 PyTorch 里前向一次，再读 `layer.in_features`。
      en: Paddle infers no shapes, so pass the length of the input's last dimension first, and the other arguments as they are. If unsure, run one forward pass in PyTorch and read `layer.in_features`.
    setup: x = torch.randn(4, 3)
    torch: result = torch.nn.LazyLinear(2)(x)
    paddle: result = paddle.compat.nn.Linear(x.shape[-1], 2)(x)
caveats:
  - shared: linear_initialisation
    example:
      torch: |-
        source = torch.nn.LazyLinear(4)
        source(torch.zeros(1, 1024))
        result = round(float(source.weight.detach().abs().max()), 2)
      paddle: |-
        layer = paddle.compat.nn.Linear(1024, 4)
        layer.reset_parameters()  # as the constructor does
        result = round(float(layer.weight.detach().abs().max()), 2)
    remedy: |-
      layer = paddle.compat.nn.Linear(1024, 4)
      bound = layer.in_features ** -0.5
      paddle.nn.init.uniform_(layer.weight, -bound, bound)
      result = round(float(layer.weight.detach().abs().max()), 2)
