api: torch.nn.MultiheadAttention
description:
  zh: 多头注意力层，返回输出和注意力权重。
  en: Multi-head attention, returning the output and the attention weights.
signature: (embed_dim, num_heads, dropout=0.0, bias=True, add_bias_kv=False, add_zero_attn=False, kdim=None, vdim=None, batch_first=False, device=None, dtype=None)
paddle:
  api: paddle.compat.nn.MultiheadAttention
  signature: (embed_dim, num_heads, dropout=0.0, bias=True, add_bias_kv=False, add_zero_attn=False, kdim=None, vdim=None, batch_first=False, device=None, dtype=None)
prose:
  zh: 请使用 `paddle.compat.nn` 中的层。名字相近的 `paddle.nn.MultiHeadAttention` 不能直接替换：它的批量维总在最前，布尔掩码中 `True` 表示保留，默认只返回输出，三个投影分开存放且权重是转置的。
  en: 'Use the layer in `paddle.compat.nn`. The like-named `paddle.nn.MultiHeadAttention` is no drop-in: its batch always comes first, `True` in a boolean mask keeps a position, only the output is returned by default, and the three projections are separate, with transposed weights.'
params:
  - torch: embed_dim
    paddle: embed_dim
    note:
      zh: 查询和输出的特征数，须能被头数整除。
      en: The number of features of queries and outputs; a multiple of the number of heads.
  - torch: num_heads
    paddle: num_heads
    note:
      zh: 注意力头的个数。
      en: The number of attention heads.
  - torch: dropout
    paddle: dropout
    note:
      zh: 注意力权重的丢弃概率。
      en: The dropout probability of the attention weights.
  - torch: bias
    paddle: bias
    note:
      zh: 输入和输出的投影是否带偏置。
      en: Whether the input and output projections have biases.
  - torch: add_bias_kv
    paddle: add_bias_kv
    note:
      zh: 是否在键和值的序列末尾追加一个可学习的位置。
      en: Whether a learnable position is appended to the keys and values.
  - torch: add_zero_attn
    paddle: add_zero_attn
    note:
      zh: 是否在键和值的序列末尾追加一个全零的位置。
      en: Whether a position of zeros is appended to the keys and values.
  - torch: kdim
    paddle: kdim
    note:
      zh: 键的特征数，不指定时等于 `embed_dim`。
      en: The number of features of keys, `embed_dim` if not given.
  - torch: vdim
    paddle: vdim
    note:
      zh: 值的特征数，不指定时等于 `embed_dim`。
      en: The number of features of values, `embed_dim` if not given.
  - torch: batch_first
    paddle: batch_first
  - torch: device
    paddle: device
  - torch: dtype
    paddle: dtype
examples:
  - setup: x = torch.randn(3, 2, 4)
    torch: result = torch.nn.MultiheadAttention(4, 2)(x, x, x)
    paddle: result = paddle.compat.nn.MultiheadAttention(4, 2)(x, x, x)
  - setup: |-
      x = torch.randn(3, 2, 4)
      padding = torch.tensor([[False, False, False], [False, False, True]])
    torch: |-
      layer = torch.nn.MultiheadAttention(4, 2)
      result = layer(x, x, x, key_padding_mask=padding)
    paddle: |-
      layer = paddle.compat.nn.MultiheadAttention(4, 2)
      result = layer(x, x, x, key_padding_mask=padding)
    title:
      zh: 遮住补齐的位置
      en: Masking the padding
  - title:
      zh: 载入 PyTorch 训练好的权重
      en: Loading weights trained in PyTorch
    note:
      zh: 布局、掩码的含义（`True` 表示遮住）和合并存放的 `in_proj_weight` 都与 PyTorch 相同。
      en: The layout, the masks (`True` hides) and the packed `in_proj_weight` are all as in PyTorch.
    setup: |-
      shapes = {
          'in_proj_weight': (12, 4), 'in_proj_bias': (12,),
          'out_proj.weight': (4, 4), 'out_proj.bias': (4,),
      }
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x = torch.randn(3, 2, 4)
      padding = torch.tensor([[False, False, False], [False, False, True]])
      future = torch.ones(3, 3).triu(1).bool()
    torch: |-
      source = torch.nn.MultiheadAttention(4, 2)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x, x, x, key_padding_mask=padding, attn_mask=future)
    paddle: |-
      layer = paddle.compat.nn.MultiheadAttention(4, 2)
      layer.set_state_dict(state)
      result = layer(x, x, x, key_padding_mask=padding, attn_mask=future)
  - title:
      zh: 键和值的宽度不同时载入权重
      en: Loading weights when keys and values have another width
    setup: |-
      shapes = {
          'q_proj_weight': (4, 4), 'k_proj_weight': (4, 6),
          'v_proj_weight': (4, 6), 'in_proj_bias': (12,),
          'out_proj.weight': (4, 4), 'out_proj.bias': (4,),
      }
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      q, kv = torch.randn(3, 2, 4), torch.randn(5, 2, 6)
    torch: |-
      source = torch.nn.MultiheadAttention(4, 2, kdim=6, vdim=6)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(q, kv, kv)
    paddle: |-
      weights = dict(state)
      for part, bias in zip('qkv', weights.pop('in_proj_bias').reshape(3, -1)):
          weights[f'{part}_proj_bias'] = bias
      layer = paddle.compat.nn.MultiheadAttention(4, 2, kdim=6, vdim=6)
      layer.set_state_dict(weights)
      result = layer(q, kv, kv)
  - title:
      zh: 改用 `paddle.nn.MultiHeadAttention`
      en: With `paddle.nn.MultiHeadAttention`
    setup: |-
      shapes = {
          'in_proj_weight': (12, 4), 'in_proj_bias': (12,),
          'out_proj.weight': (4, 4), 'out_proj.bias': (4,),
      }
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x = torch.randn(3, 2, 4)
      padding = torch.tensor([[False, False, False], [False, False, True]])
    torch: |-
      source = torch.nn.MultiheadAttention(4, 2)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x, x, x, key_padding_mask=padding)[0]
    paddle: |-
      import numpy as np

      weights = {}
      for name, value in state.items():
          if 'in_proj_' in name:
              for part, third in zip('qkv', np.split(value, 3)):
                  weights[name.replace('in_proj_', f'{part}_proj.')] = third.T
          else:
              weights[name] = value.T
      layer = paddle.nn.MultiHeadAttention(4, 2)
      layer.set_state_dict(weights)
      batch = x.transpose([1, 0, 2])
      result = layer(batch, batch, batch, attn_mask=~padding[:, None, None, :]).transpose([1, 0, 2])
probe:
  calls:
    - torch.nn.MultiheadAttention(4, 2)(sample(2, 2, 4), sample(2, 2, 4), sample(2, 2, 4))
caveats:
  - note:
      zh: '`kdim` 或 `vdim` 不等于 `embed_dim` 时，用 `set_state_dict` 原样载入 PyTorch 的权重只有警告，偏置仍是 0。请把 `in_proj_bias` 三等分，存为 `q_proj_bias`、`k_proj_bias` 和 `v_proj_bias`。'
      en: When `kdim` or `vdim` is not `embed_dim`, `set_state_dict` of PyTorch's weights as they are only warns and leaves the biases at zero. Split `in_proj_bias` into `q_proj_bias`, `k_proj_bias` and `v_proj_bias`.
    if: bias and (kdim is not None and kdim != embed_dim or vdim is not None and vdim != embed_dim)
    inputs: [saved-or-loaded]
    example:
      setup: |-
        shapes = {
            'q_proj_weight': (4, 4), 'k_proj_weight': (4, 6),
            'v_proj_weight': (4, 6), 'in_proj_bias': (12,),
            'out_proj.weight': (4, 4), 'out_proj.bias': (4,),
        }
        state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
        q, kv = torch.randn(3, 2, 4), torch.randn(5, 2, 6)
      torch: |-
        source = torch.nn.MultiheadAttention(4, 2, kdim=6, vdim=6)
        source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
        result = source(q, kv, kv)[0]
      paddle: |-
        layer = paddle.compat.nn.MultiheadAttention(4, 2, kdim=6, vdim=6)
        layer.set_state_dict(state)
        result = layer(q, kv, kv)[0]
    remedy: |-
      weights = dict(state)
      for part, bias in zip('qkv', weights.pop('in_proj_bias').reshape(3, -1)):
          weights[f'{part}_proj_bias'] = bias
      layer = paddle.compat.nn.MultiheadAttention(4, 2, kdim=6, vdim=6)
      layer.set_state_dict(weights)
      result = layer(q, kv, kv)[0]
  - note:
      zh: 一个样本的键全被遮住时，PyTorch 给出 NaN（`need_weights=False` 时注意力的结果为零），Paddle 则平均地关注所有位置。请让每个样本至少保留一个键。
      en: When all keys of a sample are masked, PyTorch gives NaN (or zero attention with `need_weights=False`), while Paddle attends to every position evenly. Leave each sample at least one key.
    inputs: [boolean, infinite]
    example:
      setup: x, padding = torch.randn(2, 1, 4), torch.tensor([[True, True]])
      torch: result = torch.nn.MultiheadAttention(4, 2)(x, x, x, padding)[1]
      paddle: result = paddle.compat.nn.MultiheadAttention(4, 2)(x, x, x, padding)[1]
  - note:
      zh: '`out_proj.bias` 在 PyTorch 中初始为零，在 Paddle 中是随机的。'
      en: '`out_proj.bias` starts at zero in PyTorch and at random in Paddle.'
    if: bias
    inputs: [fresh-weights]
    example:
      torch: result = bool((torch.nn.MultiheadAttention(4, 2).out_proj.bias == 0).all())
      paddle: |-
        layer = paddle.compat.nn.MultiheadAttention(4, 2)
        result = bool((layer.out_proj.bias == 0).all())
    fix: {result: with_zero_output_bias(result)}
