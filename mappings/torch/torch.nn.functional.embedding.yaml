api: torch.nn.functional.embedding
description:
  zh: 按整数编号从给定的表中查出向量。
  en: Looks vectors up in a given table by integer index.
signature: (input, weight, padding_idx=None, max_norm=None, norm_type=2.0, scale_grad_by_freq=False, sparse=False)
paddle:
  api: paddle.nn.functional.embedding
  signature: (x, weight, padding_idx=None, max_norm=None, norm_type=2.0, sparse=False, scale_grad_by_freq=False, name=None)
by_keyword: true
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要查找的整数编号，形状任意。
      en: The integer indices to look up, of any shape.
  - torch: weight
    paddle: weight
    note:
      zh: 每行一个向量的查找表。
      en: The table, with one vector to a row.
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
examples:
  - setup: |-
      table = torch.randn(5, 3)
      ids = torch.tensor([1, 4, 1])
    torch: result = torch.nn.functional.embedding(ids, table, None, None, 2.0, True, False)
    paddle: result = paddle.nn.functional.embedding(ids, table, scale_grad_by_freq=True, sparse=False)
probe:
  calls:
    - torch.nn.functional.embedding(torch.tensor([2, 0, 1]), sample(3, 2))
caveats:
  - note:
      zh: 表中 `padding_idx` 那一行不为 0 时（如预训练的表，或与输出层共享的表），Paddle 仍返回 0，PyTorch 返回该行的值。
      en: Where the row at `padding_idx` is not zero, as in a pretrained table or one tied to the output layer, Paddle still returns zeros and PyTorch returns the row.
    if: padding_idx is not None and (weight[padding_idx] != 0).any()
    example:
      setup: |-
        table = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
        ids = torch.tensor([0, 2])
      torch: result = torch.nn.functional.embedding(ids, table, padding_idx=0)
      paddle: result = paddle.nn.functional.embedding(ids, table, padding_idx=0)
    fix: {call: embedding_with_padding_row}
  - note:
      zh: 编号 `-1` 在 PyTorch 中报越界，Paddle 却返回零向量，错误的输入因此不易察觉。请在查表前自己检查编号是否非负。
      en: Index `-1` is out of range in PyTorch, but Paddle returns a zero vector, which hides bad input. Check that the indices are not negative before the look-up.
    inputs: [negative]
    example:
      setup: table, ids = torch.ones(3, 2), torch.tensor([-1])
      torch: result = torch.nn.functional.embedding(ids, table)
      paddle: result = paddle.nn.functional.embedding(ids, table)
