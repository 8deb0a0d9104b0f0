api: torch.nn.TransformerDecoder
description:
  zh: 把若干解码器层依次堆叠起来。
  en: A stack of decoder layers.
signature: (decoder_layer, num_layers, norm=None)
paddle:
  api: paddle.nn.TransformerDecoder
  signature: (decoder_layer, num_layers, norm=None)
params:
  - torch: decoder_layer
    paddle: decoder_layer
    note:
      zh: 作为样板的解码器层。
      en: The decoder layer that serves as the pattern.
  - torch: num_layers
    paddle: num_layers
    note:
      zh: 堆叠的层数。
      en: How many layers are stacked.
  - torch: norm
    paddle: norm
    note:
      zh: 最后一层之后的归一化层。
      en: A normalisation layer after the last layer.
examples:
  - title:
      zh: 载入权重，并传入掩码
      en: Loading weights, and passing masks
    note:
      zh: 把合并的 `in_proj` 拆成三份，转置所有线性层的权重，并把 `multihead_attn` 改名为 `cross_attn`。
      en: Split the packed `in_proj` in three, transpose every linear weight, and rename `multihead_attn` to `cross_attn`.
    setup: |-
      block = {
          'self_attn.in_proj_weight': (12, 4), 'self_attn.in_proj_bias': (12,),
          'self_attn.out_proj.weight': (4, 4), 'self_attn.out_proj.bias': (4,),
          'multihead_attn.in_proj_weight': (12, 4),
          'multihead_attn.in_proj_bias': (12,),
          'multihead_attn.out_proj.weight': (4, 4),
          'multihead_attn.out_proj.bias': (4,), 'linear1.weight': (8, 4),
          'linear1.bias': (8,), 'linear2.weight': (4, 8), 'linear2.bias': (4,),
          'norm1.weight': (4,), 'norm1.bias': (4,), 'norm2.weight': (4,),
          'norm2.bias': (4,), 'norm3.weight': (4,), 'norm3.bias': (4,),
      }
      shapes = {f'layers.{i}.{name}': shape for i in range(2) for name, shape in block.items()}
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x, memory = torch.randn(2, 3, 4), torch.randn(2, 3, 4)
      padding = torch.tensor([[False, False, False], [False, False, True]])
      future = torch.ones(3, 3).triu(1).bool()
    torch: |-
      layer = torch.nn.TransformerDecoderLayer(4, 2, 8, dropout=0.0, batch_first=True)
      source = torch.nn.TransformerDecoder(layer, 2)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x, memory, tgt_mask=future, memory_key_padding_mask=padding)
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
      layer = paddle.nn.TransformerDecoderLayer(4, 2, 8, dropout=0.0)
      model = paddle.nn.TransformerDecoder(layer, 2)
      model.set_state_dict(weights)
      result = model(x, memory, tgt_mask=~future, memory_mask=~padding[:, None, None, :])
caveats:
  - shared: sequence_first_layout
    if: not decoder_layer.self_attn.batch_first
    example:
      setup: x, memory = torch.randn(2, 3, 4), torch.randn(2, 3, 4)
      torch: |-
        layer = torch.nn.TransformerDecoderLayer(4, 2, 8, dropout=0.0)
        result = torch.nn.TransformerDecoder(layer, 1)(x, memory)
      paddle: |-
        layer = paddle.nn.TransformerDecoderLayer(4, 2, 8, dropout=0.0)
        result = paddle.nn.TransformerDecoder(layer, 1)(x, memory)
    remedy: |-
      layer = paddle.nn.TransformerDecoderLayer(4, 2, 8, dropout=0.0)
      result = paddle.nn.TransformerDecoder(layer, 1)(x.transpose([1, 0, 2]), memory.transpose([1, 0, 2])).transpose([1, 0, 2])
  - shared: boolean_masks_inverted
    example:
      setup: |-
        x, memory = torch.randn(2, 3, 4), torch.randn(2, 3, 4)
        future = torch.ones(3, 3).triu(1).bool()
      torch: |-
        layer = torch.nn.TransformerDecoderLayer(4, 2, 8, dropout=0.0, batch_first=True)
        result = torch.nn.TransformerDecoder(layer, 1)(x, memory, tgt_mask=future)
      paddle: |-
        layer = paddle.nn.TransformerDecoderLayer(4, 2, 8, dropout=0.0)
        result = paddle.nn.TransformerDecoder(layer, 1)(x, memory, tgt_mask=future)
    remedy: |-
      layer = paddle.nn.TransformerDecoderLayer(4, 2, 8, dropout=0.0)
      result = paddle.nn.TransformerDecoder(layer, 1)(x, memory, tgt_mask=~future)
  - note:
      zh: 调用时传入填充掩码或 `is_causal` 会报错。Paddle 的每种注意力只接受一个掩码，其中 `True` 表示保留。把填充掩码扩成 `[batch, 1, 1, S]`，与其他掩码合并后取反；`is_causal` 也要写成显式的掩码。
      en: Calling it with a padding mask or `is_causal` raises an error. Paddle takes one mask for each attention, in which `True` keeps a position. Widen a padding mask to `[batch, 1, 1, S]`, merge it with the other mask and invert; `is_causal` too must become an explicit mask.
    inputs: [called-with-options]
    signs: ['*key_padding_mask', '*is_causal']
  - note:
      zh: 层数多于 1 时，对模板层所做的改动在 Paddle 中只保留在第一层：其余各层按构造参数重新创建，PyTorch 则深拷贝模板，各层起点相同。
      en: "With more than one layer, changes made to the pattern stay in Paddle's first layer: it builds the others anew from the constructor's arguments, whereas PyTorch deep-copies the pattern, so all start alike."
    if: num_layers > 1
    inputs: [fresh-weights]
    example:
      torch: |-
        layer = torch.nn.TransformerDecoderLayer(4, 2, 8, dropout=0.0, batch_first=True)
        torch.nn.init.ones_(layer.linear1.bias)
        result = torch.nn.TransformerDecoder(layer, 2).layers[1].linear1.bias
      paddle: |-
        layer = paddle.nn.TransformerDecoderLayer(4, 2, 8, dropout=0.0)
        paddle.nn.init.ones_(layer.linear1.bias)
        result = paddle.nn.TransformerDecoder(layer, 2).layers[1].linear1.bias
    fix: {result: with_copied_layers(result)}
