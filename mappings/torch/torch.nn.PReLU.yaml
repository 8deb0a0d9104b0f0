api: torch.nn.PReLU
description:
  zh: 负半轴斜率可学习的 ReLU。
  en: A ReLU whose negative slope is learnt.
signature: (num_parameters=1, init=0.25, device=None, dtype=None)
paddle:
  api: paddle.nn.PReLU
  signature: (num_parameters=1, init=0.25, weight_attr=None, data_format='NCHW', name=None)
prose:
  zh: 斜率在 Paddle 中叫 `_weight`。载入 PyTorch 的权重时要把键 `weight` 改成这个名字，否则只有警告，斜率仍是初始值。
  en: Paddle calls the slopes `_weight`. Rename the key `weight` to `_weight` when loading PyTorch's weights, or there is only a warning and the slopes keep their initial value.
params:
  - torch: num_parameters
    paddle: num_parameters
    note:
      zh: 斜率的个数，取 1 或通道数。
      en: 'The number of slopes: 1, or the number of channels.'
  - torch: init
    paddle: init
    note:
      zh: 斜率的初始值。
      en: The slopes' initial value.
  - torch: device
    action: rewrite
  - torch: dtype
    action: rewrite
  - paddle: weight_attr
  - paddle: data_format
examples:
  - title:
      zh: 载入 PyTorch 训练好的权重
      en: Loading weights trained in PyTorch
    setup: |-
      shapes = {'weight': (3,)}
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x = torch.randn(2, 3, 4)
    torch: |-
      source = torch.nn.PReLU(3, init=0.1)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x)
    paddle: |-
      layer = paddle.nn.PReLU(3)
      layer.set_state_dict({'_weight': state['weight']})
      result = layer(x)
  - for: [device]
    torch: result = torch.nn.PReLU(device='cpu')(x)
    paddle: result = paddle.nn.PReLU().to(device='cpu')(x)
    setup: x = torch.randn(2, 4)
  - for: [dtype]
    torch: result = torch.nn.PReLU(dtype=torch.float64)(x)
    paddle: result = paddle.nn.PReLU().to(dtype='float64')(x)
    setup: x = torch.randn(2, 4, dtype=torch.float64)
caveats:
  - note:
      zh: 斜率需要梯度而输入不需要时（如前面的层全部冻结），Paddle 在反向传播时因段错误而崩溃。
      en: When the slope needs a gradient and the input does not, as when all earlier layers are frozen, the backward pass kills Paddle with a segmentation fault.
    inputs: [gradient]
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[-2.0, 1.0]])
      torch: |-
        layer = torch.nn.PReLU()
        layer(x).sum().backward()
        result = next(iter(layer.parameters())).grad
      paddle: |-
        layer = paddle.nn.PReLU()
        layer(x).sum().backward()
        result = next(iter(layer.parameters())).grad
    fix: {call: PReLUByFormula}
