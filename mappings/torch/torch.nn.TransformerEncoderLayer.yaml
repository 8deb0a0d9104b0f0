api: torch.nn.TransformerEncoderLayer
description:
  zh: 由自注意力和前馈网络组成的一个编码器层。
  en: 'One encoder layer: self-attention, then a feed-forward network.'
signature: (d_model, nhead, dim_feedforward=2048, dropout=0.1, activation=relu, layer_norm_eps=1e-05, batch_first=False, norm_first=False, bias=True, device=None, dtype=None)
paddle:
  api: paddle.nn.TransformerEncoderLayer
  signature: (d_model, nhead, dim_feedforward, dropout=0.1, activation='relu', attn_dropout=None, act_dropout=None, normalize_before=False, weight_attr=None, bias_attr=None, layer_norm_eps=1e-05)
by_keyword: true
params:
  - torch: d_model
    paddle: d_model
    note:
      zh: 每个位置的特征数。
      en: The number of features at each position.
  - torch: nhead
    paddle: nhead
    note:
      zh: 注意力头的个数。
      en: The number of attention heads.
  - torch: dim_feedforward
    paddle: dim_feedforward
    note:
      zh: 前馈网络中间层的宽度。
      en: The width of the feed-forward network's hidden layer.
    set: '2048'
  - torch: dropout
    paddle: dropout
    note:
      zh: 注意力权重、激活之后和残差分支上的丢弃概率。
      en: The dropout probability on attention weights, after the activation and on residual branches.
  - torch: activation
    paddle: activation
    same_default: true
    differs: type
    note:
      zh: 前馈网络的激活函数；PyTorch 接受名字或函数，Paddle 只接受 `paddle.nn.functional` 中的函数名。
      en: 'The feed-forward activation: a name or a function in PyTorch, and only the name of a function of `paddle.nn.functional` in Paddle.'
    convert: activation if isinstance(activation, str) else activation.__name__.lstrip('_')
  - torch: layer_norm_eps
    paddle: layer_norm_eps
    note:
      zh: 层归一化中加在方差上的小正数；Paddle 要求它不大于 0.001。
      en: The small number that layer normalisation adds to the variance; Paddle allows at most 0.001.
  - torch: batch_first
    action: rewrite
    note:
      zh: 批量维是否排在序列维之前；Paddle 的批量维总在最前。
      en: Whether the batch comes before the sequence; in Paddle it always does.
    convert: result if batch_first else ...
  - torch: norm_first
    paddle: normalize_before
    note:
      zh: 层归一化放在子层之前，还是残差相加之后。
      en: Whether layer normalisation comes before each sublayer or after the residual sum.
  - torch: bias
    paddle: bias_attr
    same_default: true
    note:
      zh: 线性层和层归一化是否带偏置。
      en: Whether the linear layers and layer normalisations have biases.
  - torch: device
    action: rewrite
  - torch: dtype
    action: rewrite
  - paddle: attn_dropout
    note:
      zh: 单独指定注意力权重的丢弃概率。
      en: A separate dropout probability for the attention weights.
  - paddle: act_dropout
    note:
      zh: 单独指定激活之后的丢弃概率。
      en: A separate dropout probability after the activation.
  - paddle: weight_attr
examples:
  - for: [batch_first]
    setup: x = torch.randn(2, 3, 4)
    torch: |-
      layer = torch.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0, batch_first=False)
      result = layer(x)
    paddle: |-
      layer = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)
      result = layer(x.transpose([1, 0, 2])).transpose([1, 0, 2])
  - for: [activation]
    setup: x = torch.randn(2, 3, 4)
    torch: |-
      layer = torch.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0, batch_first=True, activation=torch.nn.functional.gelu)
      result = layer(x)
    paddle: |-
      layer = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0, activation='gelu')
      result = layer(x)
  - title:
      zh: 掩码
      en: Masks
    note:
      zh: Paddle 的每种注意力只接受一个掩码，其中 `True` 表示保留。把填充掩码扩成 `[batch, 1, 1, S]`，与其他掩码合并后取反；`is_causal` 也要写成显式的掩码。
      en: Paddle takes one mask for each attention, in which `True` keeps a position. Widen a padding mask to `[batch, 1, 1, S]`, merge it with the other mask and invert; `is_causal` too must become an explicit mask.
    setup: |-
      x = torch.randn(2, 3, 4)
      padding = torch.tensor([[False, False, False], [False, False, True]])
      future = torch.ones(3, 3).triu(1).bool()
    torch: |-
      layer = torch.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0, batch_first=True)
      result = layer(x, future, src_key_padding_mask=padding)
    paddle: |-
      layer = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)
      result = layer(x, ~(future | padding[:, None, None, :]))
  - title:
      zh: 载入 PyTorch 训练好的权重
      en: Loading weights trained in PyTorch
    note:
      zh: 把合并的 `in_proj` 拆成三份，并转置所有线性层的权重。
      en: Split the packed `in_proj` in three, and transpose every linear weight.
    setup: |-
      shapes = {
          'self_attn.in_proj_weight': (12, 4), 'self_attn.in_proj_bias': (12,),
          'self_attn.out_proj.weight': (4, 4), 'self_attn.out_proj.bias': (4,),
          'linear1.weight': (8, 4), 'linear1.bias': (8,),
          'linear2.weight': (4, 8), 'linear2.bias': (4,), 'norm1.weight': (4,),
          'norm1.bias': (4,), 'norm2.weight': (4,), 'norm2.bias': (4,),
      }
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x = torch.randn(2, 3, 4)
    torch: |-
      source = torch.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0, batch_first=True)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x)
    paddle: |-
      import numpy as np

      weights = {}
      for name, value in state.items():
          if 'in_proj_' in name:
              for part, third in zip('qkv', np.split(value, 3)):
                  weights[name.replace('in_proj_', f'{part}_proj.')] = third.T
          else:
              weights[name] = value.T
      layer = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)
      layer.set_state_dict(weights)
      result = layer(x)
  - for: [device]
    torch: |-
      layer = torch.nn.TransformerEncoderLayer(4, 2, device='cpu')
      result = next(layer.parameters()).is_cpu
    paddle: |-
      layer = paddle.nn.TransformerEncoderLayer(4, 2, 2048).to(device='cpu')
      result = layer.parameters()[0].place.is_cpu_place()
  - for: [dtype]
    torch: |-
      layer = torch.nn.TransformerEncoderLayer(4, 2, dtype=torch.float64)
      result = next(layer.parameters()).dtype
    paddle: |-
      layer = paddle.nn.TransformerEncoderLayer(4, 2, 2048).to(dtype='float64')
      result = layer.parameters()[0].dtype
  - title:
      zh: 按 PyTorch 的方式初始化
      en: Initialising as PyTorch does
    torch: |-
      source = torch.nn.TransformerEncoderLayer(100, 4, 400)
      weights = source.self_attn.in_proj_weight, source.self_attn.out_proj.weight, source.linear2.weight, source.linear1.bias
      result = [round(float(p.detach().abs().max()), 2) for p in weights]
    paddle: |-
      layer = paddle.nn.TransformerEncoderLayer(100, 4, 400)
      for name, part in layer.named_sublayers():
          if isinstance(part, paddle.nn.Linear):
              scale = 1.5 if name.endswith(('q_proj', 'k_proj', 'v_proj')) else 1.0
              bound = (scale / part.weight.shape[0]) ** 0.5
              for p in part.parameters() if name.startswith('linear') else [part.weight]:
                  paddle.nn.init.uniform_(p, -bound, bound)
      weights = layer.self_attn.q_proj.weight, layer.self_attn.out_proj.weight, layer.linear2.weight, layer.linear1.bias
      result = [round(float(p.detach().abs().max()), 2) for p in weights]
probe:
  calls:
    - torch.nn.TransformerEncoderLayer(4, 2, dim_feedforward=4, dropout=0.0)(sample(2, 2, 4))
caveats:
  - shared: sequence_first_layout
    if: not batch_first
    example:
      setup: x = torch.randn(2, 3, 4)
      torch: |-
        layer = torch.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)
        result = layer(x)
      paddle: |-
        layer = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)
        result = layer(x)
    remedy: |-
      layer = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)
      result = layer(x.transpose([1, 0, 2])).transpose([1, 0, 2])
  - shared: boolean_masks_inverted
    example:
      setup: |-
        x = torch.randn(2, 3, 4)
        future = torch.ones(3, 3).triu(1).bool()
      torch: |-
        layer = torch.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0, batch_first=True)
        result = layer(x, future)
      paddle: |-
        layer = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)
        result = layer(x, future)
    remedy: |-
      layer = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)
      result = layer(x, ~future)
  - note:
      zh: 调用时传入填充掩码（`*_key_padding_mask`）或因果标志（`is_causal` 等）会报错，Paddle 的每种注意力只接受一个掩码。请把填充掩码扩成 `[batch, 1, 1, S]`（`S` 是键的长度），与因果掩码等合并，再取反后传入。
      en: 'Calling it with a padding mask (`*_key_padding_mask`) or a causal flag such as `is_causal` raises an error: Paddle takes one mask for each attention. Widen a padding mask to `[batch, 1, 1, S]`, for `S` keys, merge it with the causal mask and any other, and invert.'
    inputs: [called-with-options]
    signs: ['*key_padding_mask', '*is_causal']
  - shared: transformer_norm_bias
    example:
      torch: |-
        layer = torch.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0, bias=False, batch_first=True)
        result = sum('bias' in name for name in layer.state_dict())
      paddle: |-
        layer = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0, bias_attr=False)
        result = sum('bias' in name for name in layer.state_dict())
  - shared: transformer_layer_initialisation
    example:
      torch: |-
        source = torch.nn.TransformerEncoderLayer(100, 4, 400, batch_first=True)
        result = round(float(source.linear1.bias.detach().abs().max()), 2)
      paddle: |-
        layer = paddle.nn.TransformerEncoderLayer(100, 4, 400)
        result = round(float(layer.linear1.bias.detach().abs().max()), 2)
  - shared: transformer_unbatched_input
    example:
      setup: x = torch.randn(3, 4)
      torch: result = torch.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0, batch_first=True)(x)
      paddle: result = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)(x)
    remedy: result = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)(x.unsqueeze(0)).squeeze(0)
