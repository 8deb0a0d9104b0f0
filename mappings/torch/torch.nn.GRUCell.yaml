api: torch.nn.GRUCell
description:
  zh: 门控循环网络的一个时间步。
  en: One time step of a GRU.
signature: (input_size, hidden_size, bias=True, device=None, dtype=None)
paddle:
  api: paddle.nn.GRUCell
  signature: (input_size, hidden_size, weight_ih_attr=None, weight_hh_attr=None, bias_ih_attr=None, bias_hh_attr=None, name=None)
by_keyword: true
params:
  - torch: input_size
    paddle: input_size
  - torch: hidden_size
    paddle: hidden_size
  - torch: bias
    paddle: [bias_ih_attr, bias_hh_attr]
    note:
      zh: 是否使用输入和隐状态的两组偏置。
      en: Whether the input and the hidden state have biases.
    convert: None if bias else False, None if bias else False
  - torch: device
    action: rewrite
  - torch: dtype
    action: rewrite
  - paddle: weight_ih_attr
  - paddle: weight_hh_attr
returns:
  action: rewrite
  note:
    zh: 调用时 PyTorch 返回新状态 `h`，Paddle 返回 `(h, h)`，第二项才是状态。
    en: A call returns the new state `h` in PyTorch and `(h, h)` in Paddle, where the state is the second item.
examples:
  - for: [returns]
    setup: |-
      x = torch.randn(2, 4)
      h = torch.randn(2, 3)
    torch: result = torch.nn.GRUCell(4, 3)(x, h)
    paddle: result = paddle.nn.GRUCell(4, 3)(x, h)[1]
  - for: [returns]
    note:
      zh: 权重的名字和排布相同，可以直接载入。
      en: The weights have the same names and layout, and load as they are.
    setup: |-
      shapes = {
          'weight_ih': (9, 4), 'weight_hh': (9, 3), 'bias_ih': (9,),
          'bias_hh': (9,),
      }
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x = torch.randn(2, 4)
      h = torch.randn(2, 3)
    torch: |-
      source = torch.nn.GRUCell(4, 3)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x, h)
    paddle: |-
      cell = paddle.nn.GRUCell(4, 3)
      cell.set_state_dict(state)
      result = cell(x, h)[1]
  - for: [bias]
    note:
      zh: Paddle 仍会创建这两个偏置，但把它们固定为零。
      en: Paddle still creates both biases, but freezes them at zero.
    setup: x = torch.randn(2, 4)
    torch: result = torch.nn.GRUCell(4, 3, bias=False)(x)
    paddle: result = paddle.nn.GRUCell(4, 3, bias_ih_attr=False, bias_hh_attr=False)(x)[1]
  - for: [device]
    torch: |-
      layer = torch.nn.GRUCell(4, 4, device='cpu')
      result = next(layer.parameters()).is_cpu
    paddle: |-
      layer = paddle.nn.GRUCell(4, 4).to(device='cpu')
      result = layer.parameters()[0].place.is_cpu_place()
  - for: [dtype]
    torch: |-
      layer = torch.nn.GRUCell(4, 4, dtype=torch.float64)
      result = next(layer.parameters()).dtype
    paddle: |-
      layer = paddle.nn.GRUCell(4, 4).to(dtype='float64')
      result = layer.parameters()[0].dtype
caveats:
  - note:
      zh: 没有批量维的一维输入在 Paddle 中会报错，要先 `unsqueeze(0)`。
      en: An unbatched 1-D input fails in Paddle; `unsqueeze(0)` it first.
    inputs: [unbatched]
    example:
      setup: x = torch.randn(4)
      torch: result = torch.nn.GRUCell(4, 3)(x)
      paddle: result = paddle.nn.GRUCell(4, 3)(x)[1]
    remedy: result = paddle.nn.GRUCell(4, 3)(x.unsqueeze(0))[1].squeeze(0)
