api: torch.nn.Transformer
description:
  zh: 由编码器和解码器组成的完整 Transformer。
  en: A whole Transformer, with an encoder and a decoder.
signature: (d_model=512, nhead=8, num_encoder_layers=6, num_decoder_layers=6, dim_feedforward=2048, dropout=0.1, activation=relu, custom_encoder=None, custom_decoder=None, layer_norm_eps=1e-05, batch_first=False, norm_first=False, bias=True, device=None, dtype=None)
paddle:
  api: paddle.nn.Transformer
  signature: (d_model=512, nhead=8, num_encoder_layers=6, num_decoder_layers=6, dim_feedforward=2048, dropout=0.1, activation='relu', attn_dropout=None, act_dropout=None, normalize_before=False, weight_attr=None, bias_attr=None, custom_encoder=None, custom_decoder=None)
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
  - torch: num_encoder_layers
    paddle: num_encoder_layers
    note:
      zh: 编码器的层数。
      en: The number of encoder layers.
  - torch: num_decoder_layers
    paddle: num_decoder_layers
    note:
      zh: 解码器的层数。
      en: The number of decoder layers.
  - torch: dim_feedforward
    paddle: dim_feedforward
    note:
      zh: 前馈网络中间层的宽度。
      en: The width of the feed-forward network's hidden layer.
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
  - torch: custom_encoder
    paddle: custom_encoder
    note:
      zh: 用来代替内置编码器的层。
      en: A layer that replaces the built-in encoder.
  - torch: custom_decoder
    paddle: custom_decoder
    note:
      zh: 用来代替内置解码器的层。
      en: A layer that replaces the built-in decoder.
  - torch: layer_norm_eps
    action: rewrite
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
    setup: src, tgt = torch.randn(2, 3, 4), torch.randn(2, 3, 4)
    torch: |-
      layer = torch.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0, batch_first=False)
      result = layer(src, tgt)
    paddle: |-
      layer = paddle.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0)
      result = layer(src.transpose([1, 0, 2]), tgt.transpose([1, 0, 2])).transpose([1, 0, 2])
  - for: [activation]
    setup: src, tgt = torch.randn(2, 3, 4), torch.randn(2, 3, 4)
    torch: |-
      layer = torch.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0, batch_first=True, activation=torch.nn.functional.gelu)
      result = layer(src, tgt)
    paddle: |-
      layer = paddle.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0, activation='gelu')
      result = layer(src, tgt)
  - title:
      zh: 掩码
      en: Masks
    note:
      zh: Paddle 的每种注意力只接受一个掩码，其中 `True` 表示保留。把填充掩码扩成 `[batch, 1, 1, S]`，与其他掩码合并后取反；`is_causal` 也要写成显式的掩码。
      en: Paddle takes one mask for each attention, in which `True` keeps a position. Widen a padding mask to `[batch, 1, 1, S]`, merge it with the other mask and invert; `is_causal` too must become an explicit mask.
    setup: |-
      src, tgt = torch.randn(2, 3, 4), torch.randn(2, 3, 4)
      padding = torch.tensor([[False, False, False], [False, False, True]])
      future = torch.ones(3, 3).triu(1).bool()
    torch: |-
      layer = torch.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0, batch_first=True)
      result = layer(src, tgt, tgt_mask=future, src_key_padding_mask=padding, memory_key_padding_mask=padding)
    paddle: |-
      layer = paddle.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0)
      keep = ~padding[:, None, None, :]
      result = layer(src, tgt, src_mask=keep, tgt_mask=~future, memory_mask=keep)
  - title:
      zh: 载入 PyTorch 训练好的权重
      en: Loading weights trained in PyTorch
    note:
      zh: 把合并的 `in_proj` 拆成三份，转置所有线性层的权重，并把 `multihead_attn` 改名为 `cross_attn`。
      en: Split the packed `in_proj` in three, transpose every linear weight, and rename `multihead_attn` to `cross_attn`.
    setup: |-
      shapes = {
          'encoder.layers.0.self_attn.in_proj_weight': (12, 4),
          'encoder.layers.0.self_attn.in_proj_bias': (12,),
          'encoder.layers.0.self_attn.out_proj.weight': (4, 4),
          'encoder.layers.0.self_attn.out_proj.bias': (4,),
          'encoder.layers.0.linear1.weight': (8, 4),
          'encoder.layers.0.linear1.bias': (8,),
          'encoder.layers.0.linear2.weight': (4, 8),
          'encoder.layers.0.linear2.bias': (4,),
          'encoder.layers.0.norm1.weight': (4,),
          'encoder.layers.0.norm1.bias': (4,),
          'encoder.layers.0.norm2.weight': (4,),
          'encoder.layers.0.norm2.bias': (4,), 'encoder.norm.weight': (4,),
          'encoder.norm.bias': (4,),
          'decoder.layers.0.self_attn.in_proj_weight': (12, 4),
          'decoder.layers.0.self_attn.in_proj_bias': (12,),
          'decoder.layers.0.self_attn.out_proj.weight': (4, 4),
          'decoder.layers.0.self_attn.out_proj.bias': (4,),
          'decoder.layers.0.multihead_attn.in_proj_weight': (12, 4),
          'decoder.layers.0.multihead_attn.in_proj_bias': (12,),
          'decoder.layers.0.multihead_attn.out_proj.weight': (4, 4),
          'decoder.layers.0.multihead_attn.out_proj.bias': (4,),
          'decoder.layers.0.linear1.weight': (8, 4),
          'decoder.layers.0.linear1.bias': (8,),
          'decoder.layers.0.linear2.weight': (4, 8),
          'decoder.layers.0.linear2.bias': (4,),
          'decoder.layers.0.norm1.weight': (4,),
          'decoder.layers.0.norm1.bias': (4,),
          'decoder.layers.0.norm2.weight': (4,),
          'decoder.layers.0.norm2.bias': (4,),
          'decoder.layers.0.norm3.weight': (4,),
          'decoder.layers.0.norm3.bias': (4,), 'decoder.norm.weight': (4,),
          'decoder.norm.bias': (4,),
      }
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      src, tgt = torch.randn(2, 3, 4), torch.randn(2, 3, 4)
    torch: |-
      source = torch.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0, batch_first=True)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(src, tgt)
    paddle: |-
      import numpy as np

      weights = {}
      for name, value in state.items():
          name = name.replace('multihead_attn', 'cross_attn')
          if 'in_proj_' in name:
              for part, third in zip('qkv', np.split(value, 3)):
                  weights[name.replace('in_proj_', f'{part}_proj.')] = third.T
          else:
              weights[name] = value.T
      layer = paddle.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0)
      layer.set_state_dict(weights)
      result = layer(src, tgt)
  - for: [layer_norm_eps]
    note:
      zh: '`_epsilon` 是私有属性。不想依赖它，可以用带 `layer_norm_eps` 的层搭出 `custom_encoder` 和 `custom_decoder`。'
      en: '`_epsilon` is private. To avoid it, build `custom_encoder` and `custom_decoder` from layers that take `layer_norm_eps`.'
    setup: src, tgt = torch.randn(2, 3, 4) / 100, torch.randn(2, 3, 4) / 100
    torch: |-
      layer = torch.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0, batch_first=True, layer_norm_eps=1e-3)
      result = layer(src, tgt)
    paddle: |-
      layer = paddle.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0)
      for part in layer.sublayers():
          if isinstance(part, paddle.nn.LayerNorm):
              part._epsilon = 1e-3
      result = layer(src, tgt)
  - title:
      zh: 生成因果掩码
      en: Making a causal mask
    note:
      zh: 它在 Paddle 中是实例方法，不能通过类调用。
      en: In Paddle this is an instance method, and cannot be called on the class.
    torch: result = torch.nn.Transformer.generate_square_subsequent_mask(3)
    paddle: |-
      layer = paddle.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0)
      result = layer.generate_square_subsequent_mask(3)
  - for: [device]
    torch: |-
      layer = torch.nn.Transformer(device='cpu')
      result = next(layer.parameters()).is_cpu
    paddle: |-
      layer = paddle.nn.Transformer().to(device='cpu')
      result = layer.parameters()[0].place.is_cpu_place()
  - for: [dtype]
    torch: |-
      layer = torch.nn.Transformer(dtype=torch.float64)
      result = next(layer.parameters()).dtype
    paddle: |-
      layer = paddle.nn.Transformer().to(dtype='float64')
      result = layer.parameters()[0].dtype
  - title:
      zh: 按 PyTorch 的方式初始化
      en: Initialising as PyTorch does
    torch: |-
      source = torch.nn.Transformer(100, 4, 1, 1, 400, batch_first=True)
      layer = source.encoder.layers[0]
      weights = layer.self_attn.in_proj_weight, layer.self_attn.out_proj.weight, layer.linear2.weight, layer.linear1.bias
      result = [round(float(p.detach().abs().max()), 2) for p in weights]
    paddle: |-
      model = paddle.nn.Transformer(100, 4, 1, 1, 400)
      for name, part in model.named_sublayers():
          if name.endswith(('q_proj', 'k_proj', 'v_proj')):
              bound = (1.5 / part.weight.shape[0]) ** 0.5
              paddle.nn.init.uniform_(part.weight, -bound, bound)
          elif name.endswith(('linear1', 'linear2')) and part.bias is not None:
              bound = part.weight.shape[0] ** -0.5
              paddle.nn.init.uniform_(part.bias, -bound, bound)
      layer = model.encoder.layers[0]
      weights = layer.self_attn.q_proj.weight, layer.self_attn.out_proj.weight, layer.linear2.weight, layer.linear1.bias
      result = [round(float(p.detach().abs().max()), 2) for p in weights]
probe:
  calls:
    - torch.nn.Transformer(4, 2, 1, 1, 4, 0.0)(sample(2, 2, 4), sample(2, 2, 4))
caveats:
  - shared: sequence_first_layout
    if: not batch_first
    example:
      setup: src, tgt = torch.randn(2, 3, 4), torch.randn(2, 3, 4)
      torch: |-
        layer = torch.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0)
        result = layer(src, tgt)
      paddle: |-
        layer = paddle.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0)
        result = layer(src, tgt)
    remedy: |-
      layer = paddle.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0)
      result = layer(src.transpose([1, 0, 2]), tgt.transpose([1, 0, 2])).transpose([1, 0, 2])
  - shared: boolean_masks_inverted
    example:
      setup: |-
        src, tgt = torch.randn(2, 3, 4), torch.randn(2, 3, 4)
        future = torch.ones(3, 3).triu(1).bool()
      torch: |-
        layer = torch.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0, batch_first=True)
        result = layer(src, tgt, tgt_mask=future)
      paddle: |-
        layer = paddle.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0)
        result = layer(src, tgt, tgt_mask=future)
    remedy: |-
      layer = paddle.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0)
      result = layer(src, tgt, tgt_mask=~future)
  - note:
      zh: 调用时传入填充掩码（`*_key_padding_mask`）或因果标志（`is_causal` 等）会报错，Paddle 的每种注意力只接受一个掩码。请把填充掩码扩成 `[batch, 1, 1, S]`（`S` 是键的长度），与因果掩码等合并，再取反后传入。
      en: 'Calling it with a padding mask (`*_key_padding_mask`) or a causal flag such as `is_causal` raises an error: Paddle takes one mask for each attention. Widen a padding mask to `[batch, 1, 1, S]`, for `S` keys, merge it with the causal mask and any other, and invert.'
    inputs: [called-with-options]
    signs: ['*key_padding_mask', '*is_causal']
  - shared: transformer_norm_bias
    example:
      torch: |-
        layer = torch.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0, bias=False, batch_first=True)
        result = sum('bias' in name for name in layer.state_dict())
      paddle: |-
        layer = paddle.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0, bias_attr=False)
        result = sum('bias' in name for name in layer.state_dict())
  - note:
      zh: 从头训练时，Paddle 的 q、k、v 初始权重是 PyTorch 的 1.4 倍，前馈层的偏置为 0。
      en: Training from scratch, Paddle's q, k and v weights start 1.4 times as large as PyTorch's, and the feed-forward biases at zero.
    inputs: [fresh-weights]
    example:
      torch: |-
        source = torch.nn.Transformer(100, 4, 1, 1, 400, batch_first=True).encoder.layers[0]
        result = round(float(source.linear1.bias.detach().abs().max()), 2)
      paddle: |-
        layer = paddle.nn.Transformer(100, 4, 1, 1, 400).encoder.layers[0]
        result = round(float(layer.linear1.bias.detach().abs().max()), 2)
    fix: {result: transformer_drawn_like_torch(result)}
  - shared: transformer_unbatched_input
    example:
      setup: x = torch.randn(3, 4)
      torch: result = torch.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0, batch_first=True)(x, x)
      paddle: result = paddle.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0)(x, x)
    remedy: result = paddle.nn.Transformer(4, 2, 1, 1, 8, dropout=0.0)(x.unsqueeze(0), x.unsqueeze(0)).squeeze(0)
