api: torch.nn.LSTMCell
description:
  zh: 长短期记忆网络的一个时间步。
  en: One time step of an LSTM.
signature: (input_size, hidden_size, bias=True, device=None, dtype=None)
paddle:
  api: paddle.nn.LSTMCell
  signature: (input_size, hidden_size, weight_ih_attr=None, weight_hh_attr=None, bias_ih_attr=None, bias_hh_attr=None, proj_size=0, name=None)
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
  - paddle: proj_size
    note:
      zh: 大于 0 时把隐状态投影到这个长度。
      en: If above 0, the hidden state is projected to this length.
returns:
  action: rewrite
  note:
    zh: 调用时 PyTorch 返回新状态 `(h, c)`，Paddle 返回 `(h, (h, c))`，第二项才是状态。
    en: A call returns the new state `(h, c)` in PyTorch and `(h, (h, c))` in Paddle, where the state is the second item.
examples:
  - for: [returns]
    setup: |-
      x = torch.randn(2, 4)
      state = torch.randn(2, 3), torch.randn(2, 3)
    torch: result = torch.nn.LSTMCell(4, 3)(x, state)
    paddle: result = paddle.nn.LSTMCell(4, 3)(x, state)[1]
  - title:
      zh: 载入 PyTorch 的权重
      en: Loading weights from PyTorch
    note:
      zh: 权重的名字和排布相同，可以直接载入。
      en: The weights have the same names and layout, and load as they are.
    setup: |-
      shapes = {
          'weight_ih': (12, 4), 'weight_hh': (12, 3), 'bias_ih': (12,),
          'bias_hh': (12,),
      }
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x = torch.randn(2, 4)
      h, c = torch.randn(2, 3), torch.randn(2, 3)
    torch: |-
      source = torch.nn.LSTMCell(4, 3)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x, (h, c))
    paddle: |-
      cell = paddle.nn.LSTMCell(4, 3)
      cell.set_state_dict(state)
      result = cell(x, (h, c))[1]
  - for: [bias]
    note:
      zh: Paddle 仍会创建这两个偏置，但把它们固定为零。
      en: Paddle still creates both biases, but freezes them at zero.
    setup: x = torch.randn(2, 4)
    torch: result = torch.nn.LSTMCell(4, 3, bias=False)(x)
    paddle: result = paddle.nn.LSTMCell(4, 3, bias_ih_attr=False, bias_hh_attr=False)(x)[1]
  - for: [device]
    torch: |-
      layer = torch.nn.LSTMCell(4, 4, device='cpu')
      result = next(layer.parameters()).is_cpu
    paddle: |-
      layer = paddle.nn.LSTMCell(4, 4).to(device='cpu')
      result = layer.parameters()[0].place.is_cpu_place()
  - for: [dtype]
    torch: |-
      layer = torch.nn.LSTMCell(4, 4, dtype=torch.float64)
      result = next(layer.parameters()).dtype
    paddle: |-
      layer = paddle.nn.LSTMCell(4, 4).to(dtype='float64')
      result = layer.parameters()[0].dtype
caveats:
  - note:
      zh: 照抄 `h, c = cell(x, state)` 不会报错，但 `c` 得到的是一个元组；应写成 `h, c = cell(x, state)[1]`。
      en: Copying `h, c = cell(x, state)` raises nothing, but `c` gets a tuple; write `h, c = cell(x, state)[1]`.
    inputs: [called-with-options]
    usual: true
  - note:
      zh: 对没有批量维的一维输入，Paddle 把特征数当成批量大小，悄悄返回多行；要先 `unsqueeze(0)`。
      en: For an unbatched 1-D input Paddle takes the number of features for the batch size and silently returns several rows; `unsqueeze(0)` it first.
    inputs: [unbatched]
    example:
      setup: x = torch.randn(4)
      torch: result = torch.nn.LSTMCell(4, 3)(x)
      paddle: result = paddle.nn.LSTMCell(4, 3)(x)[1]
    remedy: |-
      _, (h, c) = paddle.nn.LSTMCell(4, 3)(x.unsqueeze(0))
      result = h.squeeze(0), c.squeeze(0)
