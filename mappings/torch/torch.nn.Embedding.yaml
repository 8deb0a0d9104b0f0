api: torch.nn.Embedding
description:
  zh: 按整数编号查出向量的可学习查找表。
  en: A learnable table that turns integer indices into vectors.
signature: (num_embeddings, embedding_dim, padding_idx=None, max_norm=None, norm_type=2.0, scale_grad_by_freq=False, sparse=False, _weight=None, _freeze=False, device=None, dtype=None)
paddle:
  api: paddle.nn.Embedding
  signature: (num_embeddings, embedding_dim, padding_idx=None, max_norm=None, norm_type=2.0, *, scale_grad_by_freq=False, sparse=False, _weight=None, _freeze=False, device=None, dtype=None, weight_attr=None, name=None)
by_keyword: true
params:
  - torch: num_embeddings
    paddle: num_embeddings
    note:
      zh: 词表的大小，即权重的行数。
      en: The size of the vocabulary, which is the number of rows.
  - torch: embedding_dim
    paddle: embedding_dim
    note:
      zh: 每个向量的长度。
      en: The length of each vector.
  - torch: padding_idx
    paddle: padding_idx
    note:
      zh: 填充符的编号，这一行不接收梯度。
      en: The index of the padding token, whose row gets no gradient.
  - torch: max_norm
    paddle: max_norm
    note:
      zh: 查到的行若范数超过它，就被就地缩放到这个范数。
      en: Rows that are looked up and exceed this norm are rescaled to it in place.
  - torch: norm_type
    paddle: norm_type
    note:
      zh: '`max_norm` 所用范数的阶。'
      en: The order of the norm that `max_norm` uses.
  - torch: scale_grad_by_freq
    paddle: scale_grad_by_freq
    note:
      zh: 是否把每行的梯度除以它在本批中出现的次数。
      en: Whether each row's gradient is divided by how often it occurs in the batch.
  - torch: sparse
    paddle: sparse
    note:
      zh: 权重的梯度是否只保存查到的行。
      en: Whether the weight's gradient holds only the rows that were looked up.
  - torch: _weight
    paddle: _weight
    note:
      zh: 用作权重的现成 Tensor。在 Paddle 中，它须是 `Parameter` 才会参与训练。
      en: An existing tensor to use as the weight. Paddle trains it only if it is a `Parameter`.
  - torch: _freeze
    paddle: _freeze
    note:
      zh: 是否冻结权重，不参与训练。
      en: Whether the weight is frozen.
  - torch: device
    paddle: device
  - torch: dtype
    paddle: dtype
  - paddle: weight_attr
    note:
      zh: 权重的初始化、正则化等属性。从头训练时按上文设置，加载已有权重时保持默认即可。
      en: The weight's initialiser, regulariser and so on. It needs setting only for training from scratch, to start from PyTorch's distribution.
examples:
  - title:
      zh: 代替 `from_pretrained`
      en: In place of `from_pretrained`
    note:
      zh: Paddle 没有这个类方法。它默认冻结权重；要继续训练就去掉 `_freeze`。
      en: Paddle lacks this class method. It freezes the weight by default; leave out `_freeze` to go on training.
    setup: |-
      table = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
      ids = torch.tensor([0, 2])
    torch: result = torch.nn.Embedding.from_pretrained(table)(ids)
    paddle: |-
      layer = paddle.nn.Embedding(3, 2, _freeze=True)
      layer.weight.set_value(table)
      result = layer(ids)
  - title:
      zh: 按 PyTorch 的方式初始化
      en: Initialising as PyTorch does
    torch: result = torch.nn.Embedding(1000, 64).weight.std().round()
    paddle: |-
      layer = paddle.nn.Embedding(1000, 64, weight_attr=paddle.nn.initializer.Normal())
      result = layer.weight.std().round()
  - title:
      zh: 保留填充行的取值
      en: Keeping the padding row's values
    setup: |-
      table = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
      ids = torch.tensor([0, 2])
    torch: result = torch.nn.Embedding(3, 2, padding_idx=0, _weight=table)(ids)
    paddle: |-
      layer = paddle.nn.Embedding(3, 2)
      layer.weight.set_value(table)
      padding_idx = 0
      rows = layer(ids)
      result = paddle.where((ids == padding_idx).unsqueeze(-1), rows.detach(), rows)
probe:
  calls:
    - torch.nn.Embedding(3, 2)(torch.tensor([2, 0, 1]))
caveats:
  - shared: embedding_initialisation
    if: _weight is None
    example:
      torch: |-
        source = torch.nn.Embedding(1000, 64)
        result = round(float(source.weight.detach().std()), 1)
      paddle: |-
        layer = paddle.nn.Embedding(1000, 64)
        result = round(float(layer.weight.detach().std()), 1)
    fix: {arguments: {weight_attr: 'paddle.ParamAttr(initializer=paddle.nn.initializer.Normal(), trainable=False) if _freeze else paddle.nn.initializer.Normal()'}}
  - note:
      zh: 权重的第 `padding_idx` 行不为 0 时（如预训练或与输出层共享的权重），PyTorch 返回该行的值，Paddle 却总是返回 0。
      en: Where the weight's row `padding_idx` is not zero, as when it is pretrained or tied to the output layer, PyTorch returns the row and Paddle always zeros.
    if: padding_idx is not None and (forward[0] == padding_idx % num_embeddings).any()
    example:
      setup: |-
        table = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
        ids = torch.tensor([0, 2])
      torch: |-
        layer = torch.nn.Embedding(3, 2, padding_idx=0)
        layer.load_state_dict({'weight': table})
        result = layer(ids)
      paddle: |-
        layer = paddle.nn.Embedding(3, 2, padding_idx=0)
        layer.set_state_dict({'weight': table})
        result = layer(ids)
    fix: {call: EmbeddingWithPaddingRow}
  - note:
      zh: 把普通 Tensor `w` 传给 `_weight` 时，Paddle 不报错，优化器却不会更新它。
      en: Given a plain tensor `w` as `_weight`, Paddle raises nothing, but the optimiser never updates it.
    if: _weight is not None and not isinstance(_weight, torch.nn.Parameter)
    example:
      setup: table = torch.ones(3, 2)
      torch: result = len(list(torch.nn.Embedding(3, 2, _weight=table).parameters()))
      paddle: result = len(list(paddle.nn.Embedding(3, 2, _weight=table).parameters()))
    fix: {arguments: {_weight: paddle.nn.Parameter(_weight)}}
  - note:
      zh: '`max_norm=0` 时，PyTorch 把取到的行缩成零，Paddle 当作没有限制。'
      en: With `max_norm=0`, PyTorch scales the rows that it looks up to zero, and Paddle sets no limit.
    if: max_norm == 0
    example:
      setup: ids = torch.tensor([2])
      torch: result = torch.nn.Embedding(3, 2, max_norm=0.0)(ids)
      paddle: result = paddle.nn.Embedding(3, 2, max_norm=0.0)(ids)
  - note:
      zh: '`scale_grad_by_freq` 与 `sparse` 同用时，Paddle 在前向计算时就报错，PyTorch 到反向传播时才报错。'
      en: With both `scale_grad_by_freq` and `sparse`, Paddle raises in the forward pass, and PyTorch only in the backward pass.
    if: scale_grad_by_freq and sparse
    markdown: false
    example:
      setup: ids = torch.tensor([2])
      torch: result = torch.nn.Embedding(3, 2, scale_grad_by_freq=True, sparse=True)(ids)
      paddle: result = paddle.nn.Embedding(3, 2, scale_grad_by_freq=True, sparse=True)(ids)
    fix: {arguments: {sparse: 'False'}}
  - note:
      zh: 传入的 `_weight` 中第 `padding_idx` 行不为 0 时，Paddle 把这一行改写成 0，PyTorch 则保留原值。
      en: Given a `_weight` whose row `padding_idx` is not zero, Paddle overwrites that row with zeros, and PyTorch keeps it.
    if: padding_idx is not None and _weight is not None and (_weight[padding_idx] != 0).any()
    example:
      setup: table, ids = torch.nn.Parameter(torch.ones(3, 2)), torch.tensor([0, 2])
      torch: result = torch.nn.Embedding(3, 2, padding_idx=0, _weight=table)(ids)
      paddle: result = paddle.nn.Embedding(3, 2, padding_idx=0, _weight=table)(ids)
    fix: {call: EmbeddingWithPaddingRow}
