api: torch.nn.LSTM
description:
  zh: 多层长短期记忆网络，返回各步的输出和最后的 `(h, c)`。
  en: A multi-layer LSTM, returning every step's output and the final `(h, c)`.
signature: (input_size, hidden_size, num_layers=1, bias=True, batch_first=False, dropout=0.0, bidirectional=False, proj_size=0, device=None, dtype=None)
paddle:
  api: paddle.nn.LSTM
  signature: (input_size, hidden_size, num_layers=1, direction='forward', time_major=False, dropout=0.0, weight_ih_attr=None, weight_hh_attr=None, bias_ih_attr=None, bias_hh_attr=None, proj_size=0, name=None)
by_keyword: true
params:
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
  - torch: dtype
    action: rewrite
  - paddle: weight_ih_attr
  - paddle: weight_hh_attr
examples:
  - for: [batch_first]
    note:
      zh: 原代码写了 `batch_first=True` 时，不传 `time_major` 即可。
      en: Where the source has `batch_first=True`, just leave `time_major` out.
    setup: x = torch.randn(5, 2, 4)
    torch: result = torch.nn.LSTM(4, 3)(x)
    paddle: result = paddle.nn.LSTM(4, 3, time_major=True)(x)
  - for: [bidirectional]
    title:
      zh: 双向网络
      en: A bidirectional network
    setup: x = torch.randn(5, 2, 4)
    torch: result = torch.nn.LSTM(4, 3, bidirectional=True)(x)
    paddle: result = paddle.nn.LSTM(4, 3, direction='bidirect', time_major=True)(x)
  - for: [bidirectional]
    title:
      zh: 双向网络，并载入 PyTorch 的权重
      en: Both directions, with weights from PyTorch
    note:
      zh: 权重的名字和排布相同，不用转置。Paddle 会警告缺少 `0.cell_fw.weight_ih` 之类的键，它们只是同一批参数的别名。
      en: The weights have the same names and layout, and need no transposing. Paddle warns that keys such as `0.cell_fw.weight_ih` are missing; they are only other names for the same parameters.
    setup: |-
      shapes = {
          'weight_ih_l0': (12, 4), 'weight_hh_l0': (12, 3), 'bias_ih_l0': (12,),
          'bias_hh_l0': (12,), 'weight_ih_l0_reverse': (12, 4),
          'weight_hh_l0_reverse': (12, 3), 'bias_ih_l0_reverse': (12,),
          'bias_hh_l0_reverse': (12,), 'weight_ih_l1': (12, 6),
          'weight_hh_l1': (12, 3), 'bias_ih_l1': (12,), 'bias_hh_l1': (12,),
          'weight_ih_l1_reverse': (12, 6), 'weight_hh_l1_reverse': (12, 3),
          'bias_ih_l1_reverse': (12,), 'bias_hh_l1_reverse': (12,),
      }
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x = torch.randn(5, 2, 4)
    torch: |-
      source = torch.nn.LSTM(4, 3, num_layers=2, bidirectional=True)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x)
    paddle: |-
      layer = paddle.nn.LSTM(4, 3, num_layers=2, direction='bidirect', time_major=True)
      layer.set_state_dict(state)
      result = layer(x)
  - for: [bias]
    note:
      zh: 把偏置初始化为零，学习率倍数也设为零，训练中它就一直是零。
      en: Start the biases at zero and give them a learning-rate factor of zero, and they stay there in training.
    setup: x = torch.randn(5, 2, 4)
    torch: result = torch.nn.LSTM(4, 3, bias=False)(x)
    paddle: |-
      zero = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(0.0), learning_rate=0.0)
      result = paddle.nn.LSTM(4, 3, time_major=True, bias_ih_attr=zero, bias_hh_attr=zero)(x)
  - for: [bias]
    title:
      zh: 训练一步之后偏置仍为零
      en: The biases are still zero after a step of training
    setup: x = torch.randn(5, 2, 4)
    torch: |-
      layer = torch.nn.LSTM(4, 3, bias=False)
      layer(x)[0].sum().backward()
      torch.optim.SGD(layer.parameters(), lr=0.1).step()
      result = layer(x)
    paddle: |-
      zero = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(0.0), learning_rate=0.0)
      layer = paddle.nn.LSTM(4, 3, time_major=True, bias_ih_attr=zero, bias_hh_attr=zero)
      layer(x)[0].sum().backward()
      paddle.optimizer.SGD(0.1, parameters=layer.parameters()).step()
      result = layer(x)
  - title:
      zh: 变长序列
      en: Sequences of different lengths
    note:
      zh: 不用打包，把填充后的输入和各序列的长度直接传入。
      en: 'Pack nothing: pass the padded input and the lengths.'
    setup: |-
      x = torch.randn(5, 2, 4)
      lengths = torch.tensor([5, 3])
    torch: |-
      packed = torch.nn.utils.rnn.pack_padded_sequence(x, lengths)
      output, state = torch.nn.LSTM(4, 3)(packed)
      result = torch.nn.utils.rnn.pad_packed_sequence(output)[0], state
    paddle: result = paddle.nn.LSTM(4, 3, time_major=True)(x, sequence_length=lengths)
  - for: [dtype]
    setup: x = torch.randn(5, 2, 4).double()
    torch: result = torch.nn.LSTM(4, 3, dtype=torch.float64)(x)
    paddle: |-
      paddle.set_default_dtype('float64')
      layer = paddle.nn.LSTM(4, 3, time_major=True)
      paddle.set_default_dtype('float32')
      result = layer(x)
  - for: [device]
    setup: x = torch.randn(5, 2, 4)
    torch: result = torch.nn.LSTM(4, 3, device='cpu')(x)
    paddle: |-
      paddle.set_device('cpu')
      result = paddle.nn.LSTM(4, 3, time_major=True)(x)
  - title:
      zh: 带 `proj_size` 时载入权重
      en: Loading weights with `proj_size`
    note:
      zh: 投影矩阵在 Paddle 中叫 `weight_ho`，是 `weight_hr_l0` 的转置。
      en: Paddle calls the projection `weight_ho`; it is the transpose of `weight_hr_l0`.
    setup: |-
      shapes = {
          'weight_ih_l0': (12, 4), 'weight_hh_l0': (12, 2), 'bias_ih_l0': (12,),
          'bias_hh_l0': (12,), 'weight_hr_l0': (2, 3),
      }
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x = torch.randn(5, 2, 4)
    torch: |-
      source = torch.nn.LSTM(4, 3, proj_size=2)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x)
    paddle: |-
      layer = paddle.nn.LSTM(4, 3, proj_size=2, time_major=True)
      weights = {f'0.cell.{name[:-3]}': value for name, value in state.items()}
      weights['0.cell.weight_ho'] = weights.pop('0.cell.weight_hr').T
      layer.set_state_dict(weights)
      result = layer(x)
  - title:
      zh: 双向且带 `proj_size` 时载入权重
      en: Loading weights when bidirectional with `proj_size`
    setup: |-
      shapes = {
          'weight_ih_l0': (12, 4), 'weight_hh_l0': (12, 2), 'bias_ih_l0': (12,),
          'bias_hh_l0': (12,), 'weight_hr_l0': (2, 3),
          'weight_ih_l0_reverse': (12, 4), 'weight_hh_l0_reverse': (12, 2),
          'bias_ih_l0_reverse': (12,), 'bias_hh_l0_reverse': (12,),
          'weight_hr_l0_reverse': (2, 3),
      }
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x = torch.randn(5, 2, 4)
    torch: |-
      source = torch.nn.LSTM(4, 3, bidirectional=True, proj_size=2)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x)
    paddle: |-
      layer = paddle.nn.LSTM(4, 3, direction='bidirect', proj_size=2, time_major=True)
      for cell, suffix in (layer[0].cell_fw, '_l0'), (layer[0].cell_bw, '_l0_reverse'):
          for name in 'weight_ih', 'weight_hh', 'bias_ih', 'bias_hh':
              getattr(cell, name).set_value(state[name + suffix])
          cell.weight_ho.set_value(state['weight_hr' + suffix].T)
      result = layer(x)
caveats:
  - shared: recurrence_along_batch
    example:
      setup: x = torch.randn(2, 2, 4)
      torch: result = torch.nn.LSTM(4, 3)(x)[0]
      paddle: result = paddle.nn.LSTM(4, 3)(x)[0]
  - shared: recurrent_without_bias
    when:
      device: cpu
  - shared: recurrent_backward_after_eval
    when:
      device: cpu
    example:
      setup: x = torch.randn(5, 2, 4)
      torch: |-
        layer = torch.nn.LSTM(4, 3)
        layer.eval()
        layer(x)[0].sum().backward()
        result = layer.weight_ih_l0.grad
      paddle: |-
        layer = paddle.nn.LSTM(4, 3, time_major=True)
        layer.eval()
        layer(x)[0].sum().backward()
        result = layer.weight_ih_l0.grad
  - shared: recurrent_unbatched_input
    note:
      zh: 输入是没有批量维的 2 维张量时，Paddle 报错；`proj_size` 大于 0 时也可能不报错，却给出错误的形状和数值。
      en: With unbatched 2-D input Paddle raises, or with a `proj_size` may silently give a wrong shape and values.
    example:
      setup: x = torch.randn(5, 4)
      torch: result = torch.nn.LSTM(4, 3)(x)[0]
      paddle: result = paddle.nn.LSTM(4, 3, time_major=True)(x)[0]
  - shared: recurrent_keys_twice
    example:
      setup: |-
        x = torch.randn(3, 2, 2)
        state = {'weight_ih_l0': torch.randn(8, 2), 'weight_hh_l0': torch.randn(8, 2)}
        state.update(bias_ih_l0=torch.randn(8), bias_hh_l0=torch.randn(8))
      torch: |-
        layer = torch.nn.LSTM(2, 2)
        layer.load_state_dict(state)
        result = layer(x)[0]
      paddle: |-
        layer = paddle.nn.LSTM(2, 2, time_major=True)
        layer.load_state_dict(state)
        result = layer(x)[0]
    remedy: |-
      layer = paddle.nn.LSTM(2, 2, time_major=True)
      layer.load_state_dict(state, strict=False)
      result = layer(x)[0]
  - shared: recurrent_layer_to
    note:
      zh: 对建好的层或包含它的模型调用 `to('cpu')`、`to(dtype='float64')` 时，Paddle 会抛出 `RuntimeError`。请在建层之前选好设备和类型。
      en: Calling `to('cpu')` or `to(dtype='float64')` on the built layer, or on a model that holds it, raises `RuntimeError` in Paddle. Choose the device and dtype before building the layer.
    when:
      device: cpu
    example:
      torch: result = torch.nn.Sequential(torch.nn.LSTM(4, 3)).to('cpu')[0].hidden_size
      paddle: result = paddle.nn.Sequential(paddle.nn.LSTM(4, 3)).to('cpu')[0].hidden_size
    remedy: |-
      paddle.set_device('cpu')
      result = paddle.nn.Sequential(paddle.nn.LSTM(4, 3))[0].hidden_size
  - note:
      zh: '`proj_size` 大于 0 时，Paddle 没有 `weight_hr_l0`，投影权重是转置存放的；双向或多层网络中，`weight_ih_l0_reverse`、`weight_ih_l1` 等名字还会错位，指向别的参数。'
      en: With `proj_size` above 0, Paddle has no `weight_hr_l0` and stores the projection transposed. In a bidirectional or multi-layer network, names such as `weight_ih_l0_reverse` and `weight_ih_l1` also point at other parameters.
    if: proj_size > 0
    example:
      torch: |-
        result = (
            torch.nn.LSTM(4, 3, bidirectional=True, proj_size=2).weight_ih_l0_reverse.shape,
            torch.nn.LSTM(4, 3, num_layers=2, proj_size=2).weight_ih_l1.shape,
        )
      paddle: |-
        result = (
            paddle.nn.LSTM(4, 3, direction='bidirect', proj_size=2).weight_ih_l0_reverse.shape,
            paddle.nn.LSTM(4, 3, num_layers=2, proj_size=2).weight_ih_l1.shape,
        )
    fix: {result: with_torch_weight_names(result)}
  - shared: recurrent_frozen_weights
    when:
      device: cpu
    example:
      setup: x = torch.randn(2, 1, 2, requires_grad=True)
      torch: |-
        layer = torch.nn.LSTM(2, 3)
        for weight in layer.parameters():
            weight.requires_grad = False
        layer(x)[0].sum().backward()
        result = x.grad
      paddle: |-
        layer = paddle.nn.LSTM(2, 3, time_major=True)
        for weight in layer.parameters():
            weight.requires_grad = False
        layer(x)[0].sum().backward()
        result = x.grad
