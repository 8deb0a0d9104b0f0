api: torch.nn.RNNCell
description:
  zh: Elman 循环网络的一个时间步。
  en: One time step of an Elman network.
signature: (input_size, hidden_size, bias=True, nonlinearity='tanh', device=None, dtype=None)
paddle:
  api: paddle.nn.SimpleRNNCell
  signature: (input_size, hidden_size, activation='tanh', weight_ih_attr=None, weight_hh_attr=None, bias_ih_attr=None, bias_hh_attr=None, name=None)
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
  - torch: nonlinearity
    paddle: activation
    note:
      zh: 激活函数，`'tanh'` 或 `'relu'`。
      en: The activation, `'tanh'` or `'relu'`.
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
    torch: |-
      cell = torch.nn.RNNCell(4, 3)
      result = cell(x, h)
    paddle: |-
      cell = paddle.nn.SimpleRNNCell(4, 3)
      result = cell(x, h)[1]
  - title:
      zh: 载入 PyTorch 的权重
      en: Loading weights from PyTorch
    note:
      zh: 权重的名字和排布相同，可以直接载入。
      en: The weights have the same names and layout, and load as they are.
    setup: |-
      shapes = {
          'weight_ih': (3, 4), 'weight_hh': (3, 3), 'bias_ih': (3,),
          'bias_hh': (3,),
      }
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x = torch.randn(2, 4)
      h = torch.randn(2, 3)
    torch: |-
      source = torch.nn.RNNCell(4, 3)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x, h)
    paddle: |-
      cell = paddle.nn.SimpleRNNCell(4, 3)
      cell.set_state_dict(state)
      result = cell(x, h)[1]
  - for: [bias]
    note:
      zh: Paddle 仍会创建这两个偏置，但把它们固定为零。
      en: Paddle still creates both biases, but freezes them at zero.
    setup: x = torch.randn(2, 4)
    torch: result = torch.nn.RNNCell(4, 3, bias=False)(x)
    paddle: result = paddle.nn.SimpleRNNCell(4, 3, bias_ih_attr=False, bias_hh_attr=False)(x)[1]
  - for: [device]
    torch: result = torch.nn.RNNCell(4, 3, device='cpu')(x)
    paddle: result = paddle.nn.SimpleRNNCell(4, 3).to(device='cpu')(x)[1]
    setup: x = torch.randn(2, 4)
  - for: [dtype]
    torch: result = torch.nn.RNNCell(4, 3, dtype=torch.float64)(x, h)
    paddle: result = paddle.nn.SimpleRNNCell(4, 3).to(dtype='float64')(x, h)[1]
    note:
      zh: 调用时要传入同类型的状态 `h`：省略时 Paddle 生成的初始状态仍是 float32，于是报错。
      en: 'Pass a state `h` of the same dtype: left out, the initial state that Paddle makes is still float32, and the call raises.'
    setup: x, h = torch.randn(2, 4, dtype=torch.float64), torch.zeros(2, 3, dtype=torch.float64)
  - title:
      zh: 用 ReLU 作激活函数
      en: With ReLU as the activation
    setup: x = torch.tensor([[1.0, -2.0], [3.0, 0.5]])
    torch: |-
      cell = torch.nn.RNNCell(2, 3, nonlinearity='relu')
      result = cell(x)
    paddle: |-
      cell = paddle.nn.SimpleRNNCell(2, 3, activation='relu')
      result = cell(x)[0]
caveats:
  - note:
      zh: 对没有批量维的一维输入，Paddle 把特征数当成批量大小，悄悄返回多行；要先 `unsqueeze(0)`。
      en: For an unbatched 1-D input Paddle takes the number of features for the batch size and silently returns several rows; `unsqueeze(0)` it first.
    inputs: [unbatched]
    example:
      setup: x = torch.randn(4)
      torch: result = torch.nn.RNNCell(4, 3)(x)
      paddle: result = paddle.nn.SimpleRNNCell(4, 3)(x)[1]
    remedy: result = paddle.nn.SimpleRNNCell(4, 3)(x.unsqueeze(0))[1].squeeze(0)
