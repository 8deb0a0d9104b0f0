api: torch.embedding
description:
  zh: 查找表的底层算子，表在前、编号在后。
  en: The low-level table look-up, with the table first and the indices second.
signature: (weight, indices, padding_idx=-1, scale_grad_by_freq=False, sparse=False)
paddle:
  api: paddle.nn.functional.embedding
  signature: (x, weight, padding_idx=None, max_norm=None, norm_type=2.0, sparse=False, scale_grad_by_freq=False, name=None)
prose:
  zh: 两者的参数顺序不同：Paddle 的编号在前、查找表在后；`scale_grad_by_freq` 和 `sparse` 需按关键字传入。
  en: 'The order of the arguments differs: Paddle takes the indices before the table. Pass `scale_grad_by_freq` and `sparse` by keyword.'
params:
  - torch: weight
    paddle: weight
    note:
      zh: 每行一个向量的查找表。
      en: The table, with one vector to a row.
  - torch: indices
    paddle: x
    note:
      zh: 要查找的整数编号，形状任意。
      en: The integer indices to look up, of any shape.
  - torch: padding_idx
    paddle: padding_idx
    same_default: true
    note:
      zh: 不接收梯度的那一行，`-1` 表示没有；在 Paddle 中 `-1` 指最后一行。
      en: The row that gets no gradient, or `-1` for none; to Paddle `-1` means the last row.
    convert: None if padding_idx < 0 else padding_idx
  - torch: scale_grad_by_freq
    paddle: scale_grad_by_freq
    note:
      zh: 是否把每行的梯度除以它在本批中出现的次数。
      en: Whether each row’s gradient is divided by how often it occurs in the batch.
  - torch: sparse
    paddle: sparse
    note:
      zh: 权重的梯度是否只保存查到的行。
      en: Whether the weight’s gradient holds only the rows that were looked up.
  - paddle: max_norm
    note:
      zh: 查到的行若范数超过它，就被就地缩放到这个范数。
      en: Rows that are looked up and exceed this norm are rescaled to it in place.
  - paddle: norm_type
    note:
      zh: '`max_norm` 所用范数的阶。'
      en: The order of the norm that `max_norm` uses.
examples:
  - for: [padding_idx]
    title:
      zh: 值为 `-1` 时不传给 Paddle
      en: Leaving `-1` out in Paddle
    setup: |-
      table = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
      ids = torch.tensor([0, 2])
    torch: result = torch.embedding(table, ids, -1)
    paddle: result = paddle.nn.functional.embedding(ids, table)
probe:
  calls:
    - torch.embedding(torch.tensor([2, 0, 1]), sample(3, 2))
  inputs:
    weight: torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
    indices: torch.tensor([2, 0, 1])
caveats:
  - note:
      zh: '`padding_idx` 所指的那一行不全为 0 时（如预训练的词表，或与输出层共享的权重），Paddle 仍返回全 0，PyTorch 则返回表中的这一行。'
      en: When the row at `padding_idx` is not zero, as in a pretrained table or one tied to the output layer, Paddle still returns zeros, and PyTorch the row itself.
    if: padding_idx >= 0 and weight[padding_idx].any()
    example:
      setup: |-
        table = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
        ids = torch.tensor([0, 2])
      torch: result = torch.embedding(table, ids, 0)
      paddle: result = paddle.nn.functional.embedding(ids, table, padding_idx=0)
    fix: {call: embedding_with_padding_row}
