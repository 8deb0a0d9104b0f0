api: torch.nn.TransformerEncoder
description:
  zh: 把若干编码器层依次堆叠起来。
  en: A stack of encoder layers.
signature: (encoder_layer, num_layers, norm=None, enable_nested_tensor=True, mask_check=True)
paddle:
  api: paddle.nn.TransformerEncoder
  signature: (encoder_layer, num_layers, norm=None)
params:
  - torch: encoder_layer
    paddle: encoder_layer
    note:
      zh: 作为样板的编码器层。
      en: The encoder layer that serves as the pattern.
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
  - torch: enable_nested_tensor
    action: drop
    note:
      zh: 推理时是否跳过填充位置以加速；跳过的位置输出为零，其余位置不受影响。
      en: Whether inference skips padded positions for speed; they come out as zeros, and the rest is unaffected.
  - torch: mask_check
    action: drop
    note:
      zh: 走加速路径之前是否检查填充都在序列末尾。
      en: Whether to check that all padding is at the end before taking the fast path.
examples:
  - title:
      zh: 载入权重，并传入掩码
      en: Loading weights, and passing masks
    note:
      zh: 把合并的 `in_proj` 拆成三份，并转置所有线性层的权重。
      en: Split the packed `in_proj` in three, and transpose every linear weight.
    setup: |-
      block = {
          'self_attn.in_proj_weight': (12, 4), 'self_attn.in_proj_bias': (12,),
          'self_attn.out_proj.weight': (4, 4), 'self_attn.out_proj.bias': (4,),
          'linear1.weight': (8, 4), 'linear1.bias': (8,),
          'linear2.weight': (4, 8), 'linear2.bias': (4,), 'norm1.weight': (4,),
          'norm1.bias': (4,), 'norm2.weight': (4,), 'norm2.bias': (4,),
      }
      shapes = {f'layers.{i}.{name}': shape for i in range(2) for name, shape in block.items()}
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x = torch.randn(2, 3, 4)
      padding = torch.tensor([[False, False, False], [False, False, True]])
      future = torch.ones(3, 3).triu(1).bool()
    torch: |-
      layer = torch.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0, batch_first=True)
      source = torch.nn.TransformerEncoder(layer, 2)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x, future, src_key_padding_mask=padding)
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
      model = paddle.nn.TransformerEncoder(layer, 2)
      model.set_state_dict(weights)
      result = model(x, ~(future | padding[:, None, None, :]))
caveats:
  - shared: sequence_first_layout
    note:
      zh: '`encoder_layer` 没有设置 `batch_first=True` 时，PyTorch 按 `[seq, batch, feature]` 读取输入，Paddle 却按 `[batch, seq, feature]`，算错而往往不报错。请把输入和输出都 `transpose([1, 0, 2])`。'
      en: Unless `encoder_layer` has `batch_first=True`, PyTorch reads the input as `[seq, batch, feature]` and Paddle as `[batch, seq, feature]`, attending across samples and often with no error. Apply `transpose([1, 0, 2])` to the input and the result.
    if: not encoder_layer.self_attn.batch_first
    example:
      setup: x = torch.randn(2, 3, 4)
      torch: |-
        layer = torch.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)
        result = torch.nn.TransformerEncoder(layer, 1)(x)
      paddle: |-
        layer = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)
        result = paddle.nn.TransformerEncoder(layer, 1)(x)
    remedy: |-
      layer = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)
      result = paddle.nn.TransformerEncoder(layer, 1)(x.transpose([1, 0, 2])).transpose([1, 0, 2])
  - shared: boolean_masks_inverted
    example:
      setup: |-
        x = torch.randn(2, 3, 4)
        future = torch.ones(3, 3).triu(1).bool()
      torch: |-
        layer = torch.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0, batch_first=True)
        result = torch.nn.TransformerEncoder(layer, 1)(x, future)
      paddle: |-
        layer = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)
        result = paddle.nn.TransformerEncoder(layer, 1)(x, future)
    remedy: |-
      layer = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)
      result = paddle.nn.TransformerEncoder(layer, 1)(x, ~future)
  - note:
      zh: 调用时传入填充掩码（`*_key_padding_mask`）或因果标志（`is_causal` 等）会报错，Paddle 的每种注意力只接受一个掩码。请把填充掩码扩成 `[batch, 1, 1, S]`（`S` 是键的长度），与因果掩码等合并，再取反后传入。
      en: 'Calling it with a padding mask (`*_key_padding_mask`) or a causal flag such as `is_causal` raises an error: Paddle takes one mask for each attention. Widen a padding mask to `[batch, 1, 1, S]`, for `S` keys, merge it with the causal mask and any other, and invert.'
    inputs: [called-with-options]
    signs: ['*key_padding_mask', '*is_causal']
  - note:
      zh: 层数多于 1 时，PyTorch 深拷贝传入的层，Paddle 却按构造参数重建第二层起的各层，对它做过的初始化只留在第一层。
      en: With more than one layer, PyTorch deep-copies the layer given, while Paddle builds all but the first anew from the constructor's arguments, so its initialisation stays in the first.
    if: num_layers > 1
    inputs: [fresh-weights]
    example:
      torch: |-
        layer = torch.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0, batch_first=True)
        torch.nn.init.ones_(layer.linear1.bias)
        result = torch.nn.TransformerEncoder(layer, 2).layers[1].linear1.bias
      paddle: |-
        layer = paddle.nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0)
        paddle.nn.init.ones_(layer.linear1.bias)
        result = paddle.nn.TransformerEncoder(layer, 2).layers[1].linear1.bias
    fix: {result: with_copied_layers(result)}
