api: torch.nn.RNNBase
description:
  zh: '`RNN`、`LSTM` 和 `GRU` 的基类，负责创建各层的权重。'
  en: The base class of `RNN`, `LSTM` and `GRU`, which creates each layer's weights.
signature: (mode, input_size, hidden_size, num_layers=1, bias=True, batch_first=False, dropout=0.0, bidirectional=False, proj_size=0, device=None, dtype=None)
paddle:
  api: paddle.nn.layer.rnn.RNNBase
  signature: (mode, input_size, hidden_size, num_layers=1, direction='forward', time_major=False, dropout=0.0, weight_ih_attr=None, weight_hh_attr=None, bias_ih_attr=None, bias_hh_attr=None, proj_size=0)
by_keyword: true
params:
  - torch: mode
    paddle: mode
    note:
      zh: 循环单元的种类：`'LSTM'`、`'GRU'`、`'RNN_TANH'` 或 `'RNN_RELU'`。
      en: "The kind of cell: `'LSTM'`, `'GRU'`, `'RNN_TANH'` or `'RNN_RELU'`."
  - torch: input_size
    paddle: input_size
  - torch: hidden_size
    paddle: hidden_size
  - torch: num_layers
    paddle: num_layers
  - torch: bias
    paddle: [bias_ih_attr, bias_hh_attr]
    action: rewrite
    note:
      zh: 是否使用输入和隐状态的两组偏置。
      en: Whether the input and the hidden state have biases.
    convert: None if bias else paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(0.0), learning_rate=0.0), None if bias else paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(0.0), learning_rate=0.0)
  - torch: batch_first
    paddle: time_major
    set: 'True'
    convert: not batch_first
  - torch: dropout
    paddle: dropout
  - torch: bidirectional
    paddle: direction
    same_default: true
    note:
      zh: 是否再从后向前处理一遍，并拼接两个方向的输出。
      en: Whether the sequence is also read backwards, and both outputs joined.
    convert: "'bidirect' if bidirectional else 'forward'"
  - torch: proj_size
    paddle: proj_size
    note:
      zh: 大于 0 时把隐状态投影到这个长度。
      en: If above 0, the hidden state is projected to this length.
  - torch: device
    action: rewrite
    note:
      zh: 权重创建在哪个设备上。
      en: The device on which the weights are created.
  - torch: dtype
    action: rewrite
  - paddle: weight_ih_attr
  - paddle: weight_hh_attr
examples:
  - title:
      zh: 判断是不是循环层
      en: Telling whether a layer is recurrent
    torch: result = isinstance(torch.nn.GRU(4, 3), torch.nn.RNNBase)
    paddle: result = isinstance(paddle.nn.GRU(4, 3), paddle.nn.layer.rnn.RNNBase)
  - for: [batch_first, bidirectional]
    torch: |-
      layer = torch.nn.RNNBase('GRU', 4, 3, batch_first=True, bidirectional=True)
      result = layer.weight_ih_l0_reverse.shape
    paddle: |-
      layer = paddle.nn.layer.rnn.RNNBase('GRU', 4, 3, time_major=False, direction='bidirect')
      result = layer.weight_ih_l0_reverse.shape
  - for: [bias]
    note:
      zh: 把偏置固定为零；给这两个参数传 `False` 会使 Paddle 崩溃。
      en: Hold the biases at zero; passing `False` for these two crashes Paddle.
    torch: |-
      layer = torch.nn.RNNBase('GRU', 4, 3, bias=False)
      result = layer.weight_ih_l0.shape
    paddle: |-
      zero = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(0.0), learning_rate=0.0)
      layer = paddle.nn.layer.rnn.RNNBase('GRU', 4, 3, time_major=True, bias_ih_attr=zero, bias_hh_attr=zero)
      result = layer.weight_ih_l0.shape
  - for: [device, dtype]
    torch: |-
      layer = torch.nn.RNNBase('GRU', 4, 3, device='cpu', dtype=torch.float64)
      result = layer.weight_ih_l0.dtype
    paddle: |-
      paddle.set_device('cpu')
      paddle.set_default_dtype('float64')
      layer = paddle.nn.layer.rnn.RNNBase('GRU', 4, 3, time_major=True)
      paddle.set_default_dtype('float32')
      result = layer.weight_ih_l0.dtype
